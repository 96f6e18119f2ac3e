#include "text/rewordings.h"

#include "text/letter_case.h"
#include "text/placeholder.h"

#include <string.h>

static const char *finish(TextBuffer *buffer, Arena *arena) {
    const char *text = arena_copy_text(arena, buffer->items, (size_t)buffer->count);
    VEC_FREE(*buffer);
    return text;
}

static bool has_full_stop(const char *text) {
    return *text && text[strlen(text) - 1] == '.';
}

// Messages that mods have reworded, and that have changed since but take the same arguments.
static const char *present_key(const char *key) {
    static const char *const changed[][2] = {
        {"The {}'s {} hits you for {}", "The {} hits you with {} for {}"},
        {"The {}'s {} misses you", "The {} misses you with {}"}};
    for (int i = 0; i < COUNT_OF(changed); i++)
        if (span_is(span_of(key), changed[i][0]))
            return changed[i][1];
    return key;
}

const char *rewordings_key(const char *english, Arena *arena) {
    TextBuffer key = {0};
    const char *at = english;
    for (Placeholder each; placeholder_next(&at, &each); english = at)
        text_add(&key, "%.*s{}", (int)(each.whole.start - english), english);
    text_add(&key, "%.*s", (int)strlen(at) - has_full_stop(at), at);
    return present_key(finish(&key, arena));
}

const char *rewordings_take_line(const char **rest, Arena *arena) {
    Span line = {*rest, (int)strcspn(*rest, "\n")};
    *rest = *span_end(line) ? span_end(line) + 1 : NULL;
    return span_copy(span_trim(line), arena);
}

Rewordings rewordings_new(const Content *content) {
    Rewordings rewordings = {.content = content};
    for (DefRef ref = 1; ref <= content_count(content, KIND_TEXT); ref++) {
        const char *key = rewordings_key(content_text(content, ref)->english, &rewordings.arena);
        VEC_PUSH(rewordings.earlier, name_map_get(&rewordings.by_key, span_of(key)));
        if (*content_text(content, ref)->text)
            name_map_set(&rewordings.by_key, key, ref);
    }
    return rewordings;
}

void rewordings_free(Rewordings *rewordings) {
    arena_free(&rewordings->arena);
    name_map_free(&rewordings->by_key);
    VEC_FREE(rewordings->earlier);
}

// One with the text's own first letter is preferred.
static const TextDef *find_record(const Rewordings *rewordings, const char *english, Arena *arena) {
    DefRef latest = name_map_get(&rewordings->by_key, span_of(rewordings_key(english, arena)));
    for (DefRef ref = latest; ref; ref = rewordings->earlier.items[ref - 1])
        if (*content_text(rewordings->content, ref)->english == *english)
            return content_text(rewordings->content, ref);
    return latest ? content_text(rewordings->content, latest) : NULL;
}

// The placeholder of `english` that stands where the record's English has the one given.
static Span counterpart(const TextDef *record, const char *english, Placeholder given) {
    const char *at = record->english;
    for (Placeholder its, own; placeholder_next(&at, &its) && placeholder_next(&english, &own);)
        if (its.name.length == given.name.length &&
            memcmp(its.name.start, given.name.start, (size_t)its.name.length) == 0)
            return own.whole;
    return given.whole;
}

static const char *reword_line(const Rewordings *rewordings, const char *english, Arena *arena) {
    const TextDef *record = find_record(rewordings, english, arena);
    if (!record)
        return NULL;
    TextBuffer wording = {0};
    const char *start = record->text;
    const char *at = start;
    for (Placeholder each; placeholder_next(&at, &each); start = at) {
        Span own = counterpart(record, english, each);
        text_add(&wording, "%.*s%.*s", (int)(each.whole.start - start), start, own.length, own.start);
    }
    text_add(&wording, "%s%s", at, has_full_stop(english) && !has_full_stop(record->english) ? "." : "");
    if (*english != *record->english && *english != char_lower(*english))
        letter_case_capitalise(wording.items, wording.count);
    return finish(&wording, arena);
}

const char *rewordings_find(const Rewordings *rewordings, const char *english, Arena *arena) {
    if (!rewordings->by_key.count)
        return NULL;
    if (!strchr(english, '\n'))
        return reword_line(rewordings, english, arena);
    TextBuffer whole = {0};
    bool changed = false;
    while (english) {
        const char *plain = rewordings_take_line(&english, arena);
        const char *reworded = reword_line(rewordings, plain, arena);
        changed |= reworded != NULL;
        text_add(&whole, "%s%s", reworded ? reworded : plain, english ? "\n" : "");
    }
    const char *text = finish(&whole, arena);
    return changed ? text : NULL;
}
