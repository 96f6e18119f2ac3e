// Look-ups in a loaded Content.
#include "content/describe.h"
#include "content/load/values.h"

DefRef content_find(const Content *content, DefKind kind, const char *id) {
    return name_map_get(&content->store->kinds[kind].ids, span_of(id));
}

const char *content_nearest_id(const Content *content, DefKind kind, const char *id) {
    Suggestion suggestion = {span_of(id)};
    name_map_suggest(&content->store->kinds[kind].ids, &suggestion);
    return suggestion.best;
}

const DefHead *content_head(const Content *content, DefKind kind, DefRef ref) {
    const void *def = (const char *)content->tables[kind].items + (size_t)ref * KINDS[kind]->schema.size;
    return def;
}

FloorRef content_floor_at(const Content *content, int depth) {
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++)
        if (content_floor(content, floor)->depth == depth)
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
        if (floor->stated_depth == depth && (!first || floor->depth < content_floor(content, first)->depth))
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

const char *content_pool_name(Pool pool) {
    return POOL_NAMES[pool];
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

bool content_in_tree(const Content *content, ClassRef hero_class, PowerRef power) {
    const PowerDef *def = content_power(content, power);
    bool for_class = def->specialisation
                         ? content_specialisation(content, def->specialisation)->hero_class == hero_class
                         : def->classes.count == 0;
    return (for_class || REFS_INCLUDE(def->classes, hero_class)) && def->requirement.ref;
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
