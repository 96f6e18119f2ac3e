#include "content/study/outline.h"

#include "content/study/draft.h"

typedef struct {
    Outline outline;
    Arena *arena;
} Outlining;

static int last_line_of(EntryList entries, int line) {
    EACH_ENTRY (entry, entries)
        line = last_line_of(entry->children, int_max(line, entry->value_place.line));
    return line;
}

// The value of the first of `keys` that is given, cut short.
static const char *first_given(EntryList entries, const char *const *keys, Arena *arena) {
    for (; *keys; keys++) {
        const Entry *entry = entries_find(entries, *keys);
        Span value = entry ? span_trim(span_unquote(entry->value)) : (Span){0};
        if (value.length)
            return text_format(arena, "%.*s", SPAN_SHOWN(value));
    }
    return NULL;
}

static void add_heading(Outlining *outlining, const char *sort, Place place, EntryList entries,
                        const char *const *keys) {
    const char *label = first_given(entries, keys, outlining->arena);
    const char *name = first_given(entries, NAMES("name"), outlining->arena);
    bool adds_name = name && label && strcmp(name, label) != 0;
    VEC_PUSH(outlining->outline,
             (Heading){label ? label : sort,
                       adds_name ? text_format(outlining->arena, "%s: %s", sort, name) : sort, place.line,
                       place.column, last_line_of(entries, place.line)});
}

static void add_block(void *context, const Block *block) {
    if ((int)block->kind == KIND_MOD_INFO)
        return;
    if (block->kind != KIND_PLOT)
        add_heading(context, content_kind_name(block->kind), block->place, block->entries,
                    block->kind == KIND_POWER ? NAMES("key", "id") : NAMES("id", "english", "name"));
    EACH_ENTRY (entry, block->entries)
        if (entry->children.count)
            add_heading(context, entry->field->key, entry->value_place, entry->children,
                        NAMES("name", "id", "text", "on"));
}

Outline outline_of(Study *study, DataText now, Arena *arena) {
    Outlining outlining = {.arena = arena};
    draft_read(study, now, &(DraftRequest){DRAFT_BLOCKS, .visit = add_block, &outlining});
    return outlining.outline;
}
