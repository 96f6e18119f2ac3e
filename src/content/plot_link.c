// Flag keys, dialogue links and the checks of both.
#include "content/kinds.h"

#include <inttypes.h>
#include <string.h>

static FlagKey flag_key(int resource_id, int flag) {
    FlagKey key = (FlagKey)resource_id * 1000;
    int digits = flag;
    do {
        key *= 10;
        digits /= 10;
    } while (digits);
    return key + flag;
}

static void declare_name(Loader *loader, const Entry *entry, const char *name) {
    if (name_map_get(&loader->flag_names, span_of(name)))
        loader_error(loader, entry->value_place, "duplicate flag %s '%.*s'", entry->field->key,
                     SPAN_SHOWN(entry->value));
    else
        name_map_set(&loader->flag_names, name, loader->flag_keys.count);
}

static void declare_flag(Loader *loader, const Record *plot, EntryList flag) {
    const Entry *id = entries_find(flag, "id");
    const Entry *name = entries_find(flag, "name");
    int64_t number = 0;
    // A faulty id is reported when it is read; the flag's name is still known.
    bool numbered = id && span_to_integer(id->value, &number) && number >= 0 && number <= LAST_FLAG;
    FlagKey key = numbered ? flag_key(plot->number, (int)number) : 0;
    VEC_PUSH(loader->flag_keys, key);
    if (numbered)
        declare_name(loader, id, text_format(loader->arena, "%" PRId64, key));
    if (name && name->value.length)
        declare_name(loader, name, text_format(loader->arena, "%s:%s", plot->id, name->value.start));
}

void plots_declare_flags(Loader *loader) {
    EACH (const Record, plot, loader->store->kinds[KIND_PLOT].records)
        EACH (const Entry, entry, plot->entries)
            if (entry_is(entry, "flags"))
                declare_flag(loader, plot, entry->children);
}

// The entries of a JSON array lie together, one for each element of the list that they were read into.
static const Entry *first_element(EntryList entries, const char *key) {
    EACH (const Entry, entry, entries)
        if (entry_is(entry, key))
            return entry;
    return NULL;
}

static Place member_place(const Entry *object, const char *key) {
    const Entry *member = entries_find(object->children, key);
    return (member ? member : object)->value_place;
}

static void link_flag(Loader *loader, const PlotDef *plot, FlagDef *flag, const Entry *entry) {
    flag->key = flag_key(plot->resource_id, flag->id);
    flag->place = member_place(entry, "when");
    bool defined = flag->id >= FIRST_DEFINED_FLAG;
    if (defined && !entries_find(entry->children, "when"))
        loader_error(loader, entry->value_place, "flag %d is a defined flag, so it needs \"when\"", flag->id);
    if (defined && (flag->on_set.count || flag->on_clear.count))
        loader_error(loader, entry->value_place,
                     "flag %d is a defined flag, which is never set and runs no actions", flag->id);
    if (!defined && formula_given(&flag->when))
        loader_error(loader, flag->place, "only a defined flag, with an id from %d, has \"when\"",
                     FIRST_DEFINED_FLAG);
    VEC_PUSH(loader->store->flags, *flag);
}

static void link_choices(Loader *loader, const DialogueNode *node, const Entry *entry, const NameMap *nodes) {
    const Entry *elements = first_element(entry->children, "choices");
    DialogueChoice *choices = loader_writable(node->choices.items);
    if (node->choices.count > MAX_CHOICES)
        loader_error(loader, elements[MAX_CHOICES].value_place, "a node may have at most %d choices",
                     MAX_CHOICES);
    for (int i = 0; i < node->choices.count; i++) {
        choices[i].next_node = name_map_get(nodes, span_of(choices[i].next)) - 1;
        if (choices[i].next_node < 0 && *choices[i].next)
            loader_unknown_in(loader, member_place(&elements[i], "next"), "dialogue node",
                              span_of(choices[i].next), nodes);
    }
}

static void check_reachable(Loader *loader, const PlotDef *plot, const Entry *elements) {
    bool *reached = memory_alloc(plot->dialogue.count, sizeof *reached);
    VEC(int) open = {0};
    for (int i = 0; i < plot->dialogue.count; i++)
        if (entries_find(elements[i].children, "speaker"))
            VEC_PUSH(open, i);
    while (open.count) {
        int node = open.items[--open.count];
        if (node < 0 || reached[node])
            continue;
        reached[node] = true;
        EACH (const DialogueChoice, choice, plot->dialogue.items[node].choices)
            VEC_PUSH(open, choice->next_node);
    }
    for (int i = 0; i < plot->dialogue.count; i++)
        if (!reached[i])
            loader_error(
                loader, member_place(&elements[i], "id"),
                "dialogue node '%s' is unreachable: give it a \"speaker\", or a choice that leads here",
                plot->dialogue.items[i].id);
    VEC_FREE(open);
    free(reached);
}

static void link_dialogue(Loader *loader, const PlotDef *plot, const Entry *elements) {
    int errors_before = loader->diagnostics->error_count;
    NameMap nodes = {0};
    for (int i = 0; i < plot->dialogue.count; i++) {
        const char *id = plot->dialogue.items[i].id;
        if (name_map_get(&nodes, span_of(id)))
            loader_error(loader, member_place(&elements[i], "id"), "duplicate dialogue node '%s'", id);
        else if (*id)
            name_map_set(&nodes, id, i + 1);
    }
    for (int i = 0; i < plot->dialogue.count; i++)
        link_choices(loader, &plot->dialogue.items[i], &elements[i], &nodes);
    name_map_free(&nodes);
    if (loader->diagnostics->error_count == errors_before)
        check_reachable(loader, plot, elements);
}

void plot_link(Loader *loader, const Record *record, void *def) {
    PlotDef *plot = def;
    plot->guid_hash = hash_bytes(HASH_START, plot->guid, strlen(plot->guid));
    Span file = span_of(record->latest.file);
    if (!span_take_suffix(&file, text_format(loader->arena, "/%s.json", record->id)))
        loader_warn(loader, record_place(record, "id"), "the file of plot %s should be named %s.json",
                    record->id, record->id);
    const Entry *elements = first_element(record->entries, "flags");
    FlagDef *flags = loader_writable(plot->flags.items);
    for (int i = 0; i < plot->flags.count; i++)
        link_flag(loader, plot, &flags[i], &elements[i]);
    link_dialogue(loader, plot, first_element(record->entries, "dialogue"));
}

static int compare_flags(const void *left, const void *right) {
    FlagKey a = ((const FlagDef *)left)->key;
    FlagKey b = ((const FlagDef *)right)->key;
    return (a > b) - (a < b);
}

static void check_guid_hashes(Loader *loader) {
    NameMap hashes = {0};
    for (PlotRef ref = 1; ref <= content_count(loader->content, KIND_PLOT); ref++) {
        const PlotDef *plot = content_plot(loader->content, ref);
        const char *hash = text_format(loader->arena, "%" PRIx64, plot->guid_hash);
        PlotRef other = name_map_get(&hashes, span_of(hash));
        if (other && *plot->guid)
            loader_error(loader, record_place(loader_record(loader, KIND_PLOT, ref), "guid"),
                         "this GUID has the same hash as that of plot %s: choose another",
                         content_plot(loader->content, other)->head.id);
        name_map_set(&hashes, hash, ref);
    }
    name_map_free(&hashes);
}

void plots_link_all(Loader *loader) {
    FlagDef *flags = loader->store->flags.items;
    int count = loader->store->flags.count;
    LinkVec links = {0};
    if (count)
        qsort(flags, (size_t)count, sizeof *flags, compare_flags);
    for (int from = 0; from < count; from++)
        for (int step = 0; step < flags[from].when.step_count; step++) {
            const Symbol *symbol = formula_symbol(&flags[from].when, step);
            const FlagDef *to = symbol && symbol->kind == SYMBOL_FLAG
                                    ? content_flag(loader->content, symbol->argument)
                                    : NULL;
            if (to)
                VEC_PUSH(links, (Link){from + 1, (int)(to - flags) + 1, flags[from].place, to->name});
        }
    loops_cut(loader, links, count, "defined flags");
    VEC_FREE(links);
    check_guid_hashes(loader);
}
