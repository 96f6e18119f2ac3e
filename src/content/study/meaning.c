#include "content/study/meaning.h"

#include "base/formula_words.h"
#include "content/load/formula_names.h"
#include "content/reference.h"

#include <string.h>

enum { MOST_LINES_SHOWN = 30 };

typedef struct {
    const Loader *loader;
    const Lookup *lookup;
    const MeaningSearch *search;
    Arena *arena;
} Seeker;

static bool fits(const Seeker *seeker, const char *word) {
    const MeaningSearch *search = seeker->search;
    int matched = 0;
    for (const char *at = word; *at && matched < search->typed.length; at++)
        matched += char_lower(*at) == char_lower(search->typed.start[matched]);
    return (search->is_whole ? span_is(search->typed, word) : matched == search->typed.length) &&
           search->wants(search->context, word);
}

static const char *kept(const Seeker *seeker, const char *text) {
    return span_copy(span_of(text ? text : ""), seeker->arena);
}

static void give(const Seeker *seeker, const char *word, const char *detail, const char *help,
                 const char *sequel) {
    Meaning meaning = {
        seeker->lookup->among,         kept(seeker, word), kept(seeker, detail), kept(seeker, help), sequel,
        (DefKind)seeker->lookup->table};
    seeker->search->take(seeker->search->context, &meaning);
}

// Without the reference's Markdown: `[status](#status)` becomes `status`.
static const char *plain_syntax(const Field *field, Arena *arena) {
    char *text = span_copy(span_of(reference_value_syntax(field, arena)), arena);
    bool has_link = strstr(text, "](#");
    char *out = text;
    for (const char *at = text; *at; at++) {
        if (strncmp(at, "](#", strlen("](#")) == 0)
            at += strcspn(at, ")");
        else if (*at != '`' && !(has_link && *at == '['))
            *out++ = *at;
    }
    *out = '\0';
    return text_format(arena, "%s%s", text, field->slot.shape == SHAPE_OF_LIST ? " (list)" : "");
}

static void give_field(const Seeker *seeker, const Field *field) {
    const char *usual = field->initial ? "" : "Required.";
    if (field->initial && *field->initial)
        usual = text_format(seeker->arena, "Default: `%s`.", field->initial);
    give(seeker, field->key, plain_syntax(field, seeker->arena),
         text_format(seeker->arena, "%s%s%s", field->help ? field->help : "",
                     field->help && *usual ? "\n\n" : "", usual),
         "");
}

static void seek_kinds(const Seeker *seeker) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++) {
        const KindInfo *info = loader_kind(seeker->loader, kind);
        if (kind != KIND_PLOT && fits(seeker, info->name))
            give(seeker, info->name, "kind of record", info->help, "]");
    }
}

// The `empowered_` forms would double the list, so they wait until they are begun.
static void seek_keys(const Seeker *seeker) {
    Span typed = seeker->search->typed;
    bool is_empowered = seeker->lookup->table && span_take_prefix(&typed, "emp");
    for (const Field *field = seeker->lookup->list; field->key; field++) {
        bool is_misspelt_resource = field->type.kind == FIELD_INT && !field->slot.size;
        if (!is_misspelt_resource && fits(seeker, field->key))
            give_field(seeker, field);
        if (!is_empowered || !field->slot.size)
            continue;
        Field form = *field;
        form.key = text_format(seeker->arena, "empowered_%s", field->key);
        form.help = text_format(seeker->arena, "When cast on a sigil: %s", field->help);
        form.initial = "";
        if (fits(seeker, form.key))
            give_field(seeker, &form);
    }
}

// Its lines in force, for a record that has no tooltip.
static char *list_lines(const Record *record) {
    TextBuffer text = {0};
    int count = 0;
    text_add(&text, "```ini\n");
    EACH_ENTRY (entry, record->entries)
        if (entry->field->type.kind != FIELD_RECORD && count++ < MOST_LINES_SHOWN)
            text_add(&text, "%s%s=%.*s\n", entry->empowered ? "empowered_" : "", entry->field->key,
                     entry->value.length, entry->value.start);
    text_add(&text, "%s```", count > MOST_LINES_SHOWN ? "...\n" : "");
    return text.items;
}

static const char *value_of(const Seeker *seeker, EntryList entries, const char *key) {
    const Entry *entry = entries_find(entries, key);
    return entry ? span_copy(span_unquote(entry->value), seeker->arena) : "";
}

static void give_record(const Seeker *seeker, const Record *record, const char *help) {
    const char *name = value_of(seeker, record->entries, "name");
    give(seeker, record->id,
         text_format(seeker->arena, "%s%s%s", loader_kind(seeker->loader, record->kind)->name,
                     *name ? ": " : "", name),
         help, "");
}

static void seek_records(const Seeker *seeker) {
    const Lookup *lookup = seeker->lookup;
    const KindStore *store = &seeker->loader->store->kinds[lookup->table];
    if (seeker->search->is_whole && lookup->found) { // perhaps by its number, or by a former id
        const Record *record = &store->records.items[lookup->found - 1];
        char *lines = list_lines(record);
        give_record(seeker, record, lines);
        free(lines);
    }
    // A record's own id may be that of one to change. The latest come first, since those are the mod's own.
    int last_layer = seeker->loader->layer - lookup->declares;
    for (int i = store->records.count - 1; i >= 0 && !seeker->search->is_whole; i--) {
        const Record *record = &store->records.items[i];
        if (record->owner <= last_layer && fits(seeker, record->id))
            give_record(seeker, record, value_of(seeker, record->entries, "description"));
    }
}

static void seek_words(const Seeker *seeker) {
    for (const char *const *word = seeker->lookup->list; *word && !seeker->search->is_whole; word++)
        if (fits(seeker, *word))
            give(seeker, *word, "", "", "");
}

static void seek_forms(const Seeker *seeker) {
    const Form *forms = seeker->lookup->list;
    for (int i = 0; forms[i].name; i++)
        if (fits(seeker, forms[i].name))
            give(seeker, forms[i].name, reference_form_syntax(forms, i, seeker->arena), forms[i].help, "");
}

static void seek_assets(const Seeker *seeker) {
    const AssetStore *store = &seeker->loader->store->assets[seeker->lookup->table];
    for (int i = store->files.count - 1; i >= 0; i--) {
        const Asset *asset = &store->files.items[i];
        if (fits(seeker, asset->name))
            give(seeker, asset->name, ASSET_KIND_NAMES[seeker->lookup->table],
                 text_format(seeker->arena, "`%s%s`", seeker->loader->store->sources.items[asset->layer],
                             strchr(asset->path, '/')),
                 "");
    }
}

// A stat that a creature can be given is explained with that key.
static void seek_stats(const Seeker *seeker) {
    const KindStore *creatures = &seeker->loader->store->kinds[KIND_MONSTER];
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const char *name = seeker->loader->store->stat_names[stat];
        if (!name || !fits(seeker, name))
            continue;
        int key = name_map_get(&creatures->keys, span_of(name));
        give(seeker, name, "stat", key ? creatures->fields.items[key - 1].help : "", "");
    }
}

static void seek_symbols(const Seeker *seeker) {
    if (fits(seeker, "hp"))
        give(seeker, "hp", "resource", "Its health.", "");
    for (const SymbolInfo *info = SYMBOLS; info->name; info++)
        if (fits(seeker, info->name))
            give(seeker, info->name, reference_symbol_syntax(info, seeker->arena), info->help,
                 info->arguments ? "(" : "");
    for (const char *const *subject = SUBJECT_NAMES; *subject; subject++)
        if (fits(seeker, *subject))
            give(seeker, *subject, "whom the next name is about", "", ".");
    for (const FormulaWord *word = FORMULA_WORDS; word->word; word++)
        if (fits(seeker, word->word))
            give(seeker, word->word, word->usage, "", strchr(word->usage, '(') ? "(" : "");
}

static void offer_flag(const Seeker *seeker, const Record *plot, EntryList flag) {
    const char *name = value_of(seeker, flag, "name");
    const char *in_full = text_format(seeker->arena, "%s:%s", plot->id, name);
    int known = name_map_get(&seeker->loader->flag_names, span_of(in_full));
    const char *word = plot == seeker->loader->record ? name : in_full;
    if (!known ||
        (seeker->search->is_whole ? seeker->loader->flag_uses.items[known - 1].key != seeker->lookup->found
                                  : !fits(seeker, word)))
        return;
    const char *when = value_of(seeker, flag, "when");
    give(seeker, word, text_format(seeker->arena, "flag of %s", value_of(seeker, plot->entries, "name")),
         *when ? text_format(seeker->arena, "Holds while `%s`.", when) : value_of(seeker, flag, "outcome"),
         "");
}

static void seek_flags(const Seeker *seeker) {
    bool is_limited = seeker->lookup->among == AMONG_OWN_FLAGS && !seeker->search->is_whole;
    if (seeker->search->is_whole ? !seeker->lookup->found : seeker->lookup->declares)
        return;
    EACH (const Record, plot, seeker->loader->store->kinds[KIND_PLOT].records)
        EACH_ENTRY (entry, plot->entries)
            if (entry_is(entry, "flags") && (!is_limited || plot == seeker->loader->record))
                offer_flag(seeker, plot, entry->children);
}

static void seek_nodes(const Seeker *seeker) {
    const PlotDef *plot = seeker->lookup->list;
    EACH (const DialogueNode, node, plot->dialogue)
        if ((seeker->search->is_whole || !seeker->lookup->declares) && fits(seeker, node->id))
            give(seeker, node->id, "dialogue node", node->text, "");
}

static void seek_value(const Seeker *seeker) {
    if (seeker->search->is_whole)
        give_field(seeker, seeker->lookup->list);
}

void meaning_search(const Loader *loader, const Lookup *lookup, const MeaningSearch *search) {
    static void (*const SEEKS[])(const Seeker *) = {
        [AMONG_KINDS] = seek_kinds,     [AMONG_KEYS] = seek_keys,       [AMONG_RECORDS] = seek_records,
        [AMONG_WORDS] = seek_words,     [AMONG_FORMS] = seek_forms,     [AMONG_ASSETS] = seek_assets,
        [AMONG_STATS] = seek_stats,     [AMONG_SYMBOLS] = seek_symbols, [AMONG_FLAGS] = seek_flags,
        [AMONG_OWN_FLAGS] = seek_flags, [AMONG_NODES] = seek_nodes,     [AMONG_VALUES] = seek_value};
    SEEKS[lookup->among](&(Seeker){loader, lookup, search, search->arena});
}
