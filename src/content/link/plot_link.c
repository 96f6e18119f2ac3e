
#include "content/link/plot_link.h"

#include "content/link/loops.h"
#include "content/link/plot_link_dialogue.h"
#include "content/link/strand_check.h"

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
        name_map_set(&loader->flag_names, name, loader->flag_uses.count);
}

static void declare_flag(Loader *loader, const Record *plot, EntryList flag) {
    const Entry *id = entries_find(flag, "id");
    const Entry *name = entries_find(flag, "name");
    int64_t number = 0;
    // A faulty id is reported when it is read; the flag's name is still known.
    bool numbered = id && span_to_integer(id->value, &number) && number >= 0 && number <= LAST_FLAG;
    FlagKey key = numbered ? flag_key(plot->number, (int)number) : 0;
    VEC_PUSH(loader->flag_uses, (FlagUse){key});
    const Entry *label = name ? name : id;
    if (numbered)
        loader_tell(loader, label->value,
                    (Lookup){AMONG_FLAGS, .found = key, true, .place = label->value_place});
    if (numbered)
        declare_name(loader, id, text_format(loader->arena, "%" PRId64, key));
    if (name && name->value.length)
        declare_name(loader, name, text_format(loader->arena, "%s:%s", plot->id, name->value.start));
}

void plots_declare_flags(Loader *loader) {
    EACH (const Record, plot, loader->store->kinds[KIND_PLOT].records)
        EACH_ENTRY (entry, plot->entries)
            if (entry_is(entry, "flags"))
                declare_flag(loader, plot, entry->children);
}

static void link_flag(Loader *loader, const PlotDef *plot, FlagDef *flag, const Entry *entry) {
    flag->key = flag_key(plot->resource_id, flag->id);
    flag->place = entry_member_place(entry, "when");
    bool defined = flag->id >= FIRST_DEFINED_FLAG;
    if (defined && !entries_find(entry->children, "when"))
        loader_error(loader, entry->value_place, "flag %d is a defined flag, so it needs \"when\"", flag->id);
    if (defined && (flag->on_set.count || flag->on_clear.count || *flag->outcome))
        loader_error(loader, entry->value_place,
                     "flag %d is a defined flag, which is never set and runs no actions", flag->id);
    if (!defined && formula_given(&flag->when))
        loader_error(loader, flag->place, "only a defined flag, with an id from %d, has \"when\"",
                     FIRST_DEFINED_FLAG);
    if (!loader->draft_file)
        VEC_PUSH(loader->store->flags, *flag);
}

static void add_to_traits(Loader *loader, Traits *traits, const PlotTrigger *trigger) {
    EffectList hook = traits_hook(traits, trigger->hook);
    traits->hook_bits |= hook_bit(trigger->hook);
    Effect *all =
        arena_alloc(loader->arena, ((size_t)hook.count + (size_t)trigger->actions.count) * sizeof *all);
    int count = 0;
    EACH (const Effect, effect, hook)
        all[count++] = *effect;
    EACH (const Effect, effect, trigger->actions)
        all[count++] = *effect;
    traits_set_hook(traits, trigger->hook, (EffectList){all, count}, loader->arena);
}

static void add_hook(Loader *loader, CreatureDef *monster, const PlotTrigger *trigger) {
    add_to_traits(loader, &monster->traits, trigger);
    add_to_traits(loader, &monster->of_identity, trigger);
}

void plot_link(Loader *loader, const Record *record, void *def) {
    PlotDef *plot = def;
    plot->guid_hash = hash_bytes(HASH_START, plot->guid, strlen(plot->guid));
    Span file = span_of(record->latest.file);
    if (!span_take_suffix(&file, text_format(loader->arena, "/%s.json", record->id)))
        loader_warn(loader, record_place(record, "id"), "the file of plot %s should be named %s.json",
                    record->id, record->id);
    if (*plot->one_of && *plot->draw)
        loader_error(loader, record_place(record, "one_of"), "a plot has \"one_of\" or \"draw\", not both");
    Entry *const *elements = entries_of_array(record->entries, "flags");
    FlagDef *flags = loader_writable(plot->flags.items);
    // A campaign that replaces the plots may reuse their monsters, which must not then carry on the old
    // story. A draft must leave them as they are.
    bool is_replaced = record->layer < loader->store->kinds[KIND_PLOT].first_layer;
    if (is_replaced || loader->draft_file)
        plot->triggers.count = 0;
    for (int i = 0; i < plot->flags.count; i++) {
        if (is_replaced) {
            flags[i].on_set = flags[i].on_clear = (EffectList){0};
            flags[i].outcome = "";
        }
        link_flag(loader, plot, &flags[i], elements[i]);
    }
    plot_link_dialogue(loader, plot, entries_of_array(record->entries, "dialogue"));
    EACH (const PlotTrigger, trigger, plot->triggers)
        EACH (const MonsterRef, monster, trigger->monsters)
            add_hook(loader, loader_def(loader, KIND_MONSTER, *monster), trigger);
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

static void check_defined_loops(Loader *loader) {
    const FlagDef *flags = loader->store->flags.items;
    int count = loader->store->flags.count;
    EdgeVec edges = {0};
    for (int from = 0; from < count; from++)
        for (int step = 0; step < flags[from].when.step_count; step++) {
            const Symbol *symbol = formula_symbol(&flags[from].when, step);
            const FlagDef *to = symbol && symbol->kind == SYMBOL_FLAG
                                    ? content_flag(loader->content, symbol->argument)
                                    : NULL;
            if (to)
                VEC_PUSH(edges, (Edge){from + 1, (int)(to - flags) + 1, flags[from].place, to->name});
        }
    loops_cut(loader, edges, count, "defined flags");
    VEC_FREE(edges);
}

// Setting a flag and clearing it are two nodes, so flags that switch each other off make no loop.
static int setter_node(const Loader *loader, const FlagDef *flag, bool clears) {
    return 2 * (int)(flag - loader->store->flags.items) + clears + 1;
}

static void add_setter_edges(const Loader *loader, const FlagDef *from, bool cleared, EdgeVec *edges) {
    EffectList actions = cleared ? from->on_clear : from->on_set;
    EACH (const Effect, effect, actions) {
        bool clears = effect->kind == EFFECT_CLEAR_FLAG;
        const FlagDef *to =
            clears || effect->kind == EFFECT_FLAG ? content_flag(loader->content, effect->number) : NULL;
        if (to)
            VEC_PUSH(*edges, (Edge){setter_node(loader, from, cleared), setter_node(loader, to, clears),
                                    effect->place, to->name});
    }
}

static void check_setter_loops(Loader *loader) {
    EdgeVec edges = {0};
    EACH (const FlagDef, flag, loader->store->flags) {
        add_setter_edges(loader, flag, false, &edges);
        add_setter_edges(loader, flag, true, &edges);
    }
    loops_cut(loader, edges, 2 * loader->store->flags.count, "flag setters");
    VEC_FREE(edges);
}

static void check_flags_are_set(Loader *loader) {
    EACH (const FlagUse, use, loader->flag_uses) {
        const FlagDef *flag = content_flag(loader->content, use->key);
        if (flag && flag->id < FIRST_DEFINED_FLAG && use->read_at.file && !use->is_set)
            loader_warn(loader, use->read_at, "flag %" PRId64 " '%s' is read here, but nothing ever sets it",
                        use->key, flag->name);
    }
}

void plots_link_all(Loader *loader) {
    if (loader->store->flags.count)
        qsort(loader->store->flags.items, (size_t)loader->store->flags.count, sizeof(FlagDef), compare_flags);
    check_defined_loops(loader);
    check_setter_loops(loader);
    check_guid_hashes(loader);
    // A faulty line may be the very one that would have set a flag.
    if (loader->diagnostics->error_count)
        return;
    check_flags_are_set(loader);
    strand_check_all(loader);
}
