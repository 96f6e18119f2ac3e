#include "content/content.h"

#include "content/describe.h"
#include "content/load/store.h"

#include <string.h>

DefRef content_find(const Content *content, DefKind kind, const char *id) {
    return name_map_get(&content->store->kinds[kind].ids, span_of(id));
}

const char *content_nearest_id(const Content *content, DefKind kind, const char *id) {
    Suggestion suggestion = {span_of(id)};
    name_map_suggest(&content->store->kinds[kind].ids, &suggestion);
    return suggestion.best;
}

const DefHead *content_head(const Content *content, DefKind kind, DefRef ref) {
    const void *def = (const char *)content->tables[kind].items +
                      (size_t)ref * content->store->kind_table[kind]->schema.size;
    return def;
}

FloorRef content_floor_at(const Content *content, int depth) {
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++)
        if (content_floor(content, floor)->depth == depth && content_floor(content, floor)->is_usual)
            return floor;
    return 0;
}

int content_stated_depth(const Content *content, int depth) {
    FloorRef floor = content_floor_at(content, depth);
    return floor ? content_floor(content, floor)->stated_depth : depth;
}

FloorRef content_floor_stated_at(const Content *content, int depth) {
    FloorRef first = 0;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        if (floor->is_usual && floor->stated_depth == depth &&
            (!first || floor->depth < content_floor(content, first)->depth))
            first = ref;
    }
    return first;
}

const FlagDef *content_flag(const Content *content, FlagKey key) {
    const FlagDef *flags = content->store->flags.items;
    int low = 0;
    int high = content->store->flags.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (flags[middle].key == key)
            return &flags[middle];
        if (flags[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static uint64_t plot_ticket(const PlotDef *plot, uint64_t seed) {
    Rng rng = rng_stream(seed, plot->guid);
    return rng_next(&rng);
}

bool content_plot_is_replaced(const Content *content, PlotRef ref) {
    const KindStore *plots = &content->store->kinds[KIND_PLOT];
    return ref && plots->records.items[ref - 1].layer < plots->first_layer;
}

static bool is_the_one(const Content *content, PlotRef ref, uint64_t seed) {
    const PlotDef *plot = content_plot(content, ref);
    for (PlotRef other = 1; other <= content_count(content, KIND_PLOT); other++) {
        const PlotDef *rival = content_plot(content, other);
        if (strcmp(rival->one_of, plot->one_of) == 0 && !content_plot_is_replaced(content, other) &&
            plot_ticket(rival, seed) > plot_ticket(plot, seed))
            return false;
    }
    return true;
}

bool content_plot_in_play(const Content *content, PlotRef ref, uint64_t seed) {
    const PlotDef *plot = content_plot(content, ref);
    if (content_plot_is_replaced(content, ref))
        return false;
    if (*plot->one_of)
        return is_the_one(content, ref, seed);
    if (!*plot->draw)
        return true;
    uint64_t own = plot_ticket(plot, seed);
    int rivals = 0;
    int ahead = 0;
    for (PlotRef other = 1; other <= content_count(content, KIND_PLOT); other++) {
        const PlotDef *rival = content_plot(content, other);
        if (strcmp(rival->draw, plot->draw) != 0 || content_plot_is_replaced(content, other))
            continue;
        rivals++;
        ahead += plot_ticket(rival, seed) > own;
    }
    return ahead < int_divide_up(rivals * content_rules(content)->side_quests, 100);
}

const char *content_stat_name(const Content *content, Stat stat) {
    return content->store->stat_names[stat];
}

Stat content_find_stat(const Content *content, const char *name) {
    int found = name_map_get(&content->store->stats, span_of(name));
    return found ? (Stat)(found - 1) : STAT_COUNT;
}

const char *content_mod_names(const Content *content) {
    return content->store->mod_names;
}

AssetRef content_find_asset(const Content *content, AssetKind kind, const char *name) {
    return name_map_get(&content->store->assets[kind].names, span_of(name));
}

int content_asset_count(const Content *content, AssetKind kind) {
    return content->store->assets[kind].files.count;
}

const char *content_asset_name(const Content *content, AssetKind kind, AssetRef asset) {
    return asset ? content->store->assets[kind].files.items[asset - 1].name : "";
}

static bool can_never_pay(const CreatureDef *hero, const Cost *cost) {
    return hero->lack_bits & pool_bit(cost->pool) && formula_given(&cost->amount) &&
           !formula_is_always_zero(&cost->amount);
}

bool content_in_tree(const Content *content, ClassRef hero_class, PowerRef power) {
    const PowerDef *def = content_power(content, power);
    bool for_class = def->specialisation
                         ? content_specialisation(content, def->specialisation)->hero_class == hero_class
                         : def->classes.count == 0;
    const CreatureDef *hero = content_class(content, hero_class);
    return (for_class || REFS_INCLUDE(def->classes, hero_class)) &&
           REFS_INCLUDE(hero->disciplines, def->requirement.ref) && !can_never_pay(hero, &def->cost) &&
           !can_never_pay(hero, &def->upkeep);
}

KitRef content_next_kit(const Content *content, ClassRef hero_class, KitRef after) {
    for (KitRef ref = after + 1; ref <= content_count(content, KIND_KIT); ref++)
        if (content_kit(content, ref)->hero_class == hero_class)
            return ref;
    return 0;
}

KitRef content_kit_for(const Content *content, ClassRef hero_class, KitRef wanted) {
    bool suits = wanted && content_kit(content, wanted)->hero_class == hero_class;
    return suits ? wanted : content_next_kit(content, hero_class, 0);
}

SpecialisationRef content_next_specialisation(const Content *content, ClassRef hero_class,
                                              SpecialisationRef after) {
    for (SpecialisationRef ref = after + 1; ref <= content_count(content, KIND_SPECIALISATION); ref++)
        if (content_specialisation(content, ref)->hero_class == hero_class)
            return ref;
    return 0;
}

ClassRef content_class_at(const Content *content, int place) {
    int count = content_count(content, KIND_CLASS);
    for (ClassRef ref = 1; ref <= count; ref++) {
        int ahead = 0;
        for (ClassRef other = 1; other <= count; other++)
            ahead +=
                content_class(content, other)->order < content_class(content, ref)->order + (other < ref);
        if (ahead == place)
            return ref;
    }
    return 0;
}

bool content_is_boss(const Content *content, const CreatureDef *creature) {
    return content_rank(content, creature->rank)->boss_bar;
}

void content_quote(const Content *content, Diagnostics *diagnostics) {
    EACH (const DataText, data, content->store->texts)
        diagnostics_quote(diagnostics, data->file, data->text);
}

void content_drop_lines(Content *content) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        EACH (Record, record, content->store->kinds[kind].records) {
            VEC_FREE(record->own);
            record->entries = (EntryList){0};
        }
    VEC_FREE(content->store->mod_lines);
    VEC_FREE(content->store->texts);
    arena_free(&content->store->lines);
}

void content_free(Content *content) {
    if (!content)
        return;
    ContentStore *store = content->store;
    content_drop_lines(content);
    for (int i = 0; i < COUNT_OF(store->kinds); i++) {
        VEC_FREE(store->kinds[i].fields);
        VEC_FREE(store->kinds[i].required);
        VEC_FREE(store->kinds[i].records);
        name_map_free(&store->kinds[i].keys);
        name_map_free(&store->kinds[i].ids);
        name_map_free(&store->kinds[i].removed_by);
        VEC_FREE(store->kinds[i].renames);
        name_map_free(&store->kinds[i].latest_renames);
    }
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        free(content->tables[kind].items);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        VEC_FREE(store->assets[kind].files);
        name_map_free(&store->assets[kind].names);
    }
    VEC_FREE(store->sources);
    VEC_FREE(store->mods);
    VEC_FREE(store->flags);
    name_map_free(&store->stats);
    arena_free(&store->arena);
    free(store);
    free(content);
}
