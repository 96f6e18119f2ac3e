#include "content/stand_ins.h"

#include "content/load/store.h"

#include <string.h>

// A terrain's trait. Films hold these, so the bits never move. The higher a bit, the more it matters.
enum { FORM_OPENS = 1, FORM_HARMFUL = 2, FORM_OPAQUE = 4, FORM_SOLID = 8, STAIRS_SHIFT = 4, LOOK_SHIFT = 6 };
enum { FORM_SIGIL = 1 << 9 };

static int terrain_form(const TerrainDef *terrain) {
    return (terrain->charges ? FORM_SIGIL : 0) | (terrain->opens_to ? FORM_OPENS : 0) |
           (terrain->harmful ? FORM_HARMFUL : 0) | (terrain->opaque ? FORM_OPAQUE : 0) |
           (terrain->solid ? FORM_SOLID : 0) | (int)terrain->stairs << STAIRS_SHIFT |
           (int)terrain->look << LOOK_SHIFT;
}

static int trait_of(const Content *content, DefKind kind, DefRef ref) {
    switch (kind) {
    case KIND_FLOOR:
        return content_floor(content, ref)->stated_depth;
    case KIND_TERRAIN:
        return terrain_form(content_terrain(content, ref));
    case KIND_MONSTER:
        return content_is_boss(content, content_monster(content, ref));
    case KIND_STATUS:
        return content_status(content, ref)->harmful;
    case KIND_HAZARD:
        return content_hazard(content, ref)->harmful;
    default:
        return 0;
    }
}

// Where a definition of this kind has its picture; 0 if it has none.
static size_t picture_offset(DefKind kind) {
    static const size_t offsets[KIND_COUNT] = {
        [KIND_MONSTER] = offsetof(CreatureDef, sprite), [KIND_CLASS] = offsetof(CreatureDef, sprite),
        [KIND_ITEM] = offsetof(ItemDef, icon),          [KIND_POWER] = offsetof(PowerDef, icon),
        [KIND_STATUS] = offsetof(StatusDef, icon),      [KIND_HAZARD] = offsetof(HazardDef, sprite)};
    return offsets[kind];
}

Likeness likeness_of(const Content *content, DefKind kind, DefRef ref) {
    const DefHead *head = content_head(content, kind, ref);
    SpriteRef picture = 0;
    if (picture_offset(kind))
        memcpy(&picture, (const char *)head + picture_offset(kind), sizeof picture);
    return (Likeness){head->id, head->name, picture ? content_asset_name(content, ASSET_SPRITE, picture) : "",
                      trait_of(content, kind, ref)};
}

StandIns stand_ins_over(const Content *content) {
    return (StandIns){.content = *content};
}

// The first of the data's own whose trait is nearest.
static DefRef most_alike(const StandIns *all, DefKind kind, int trait) {
    DefRef best = 0;
    unsigned least = UINT32_MAX;
    for (DefRef ref = 1; least && ref <= content_count(&all->content, kind) - all->ids[kind].count; ref++) {
        unsigned difference = (unsigned)trait_of(&all->content, kind, ref) ^ (unsigned)trait;
        best = difference < least ? ref : best;
        least = difference < least ? difference : least;
    }
    return best;
}

// The defaults of these kinds cannot be drawn, so their stand-ins copy a real one.
static bool needs_model(DefKind kind) {
    return kind == KIND_TERRAIN || kind == KIND_THEME || kind == KIND_HAZARD || kind == KIND_DAMAGE_TYPE ||
           kind == KIND_RESOURCE;
}

static void *add_copy(StandIns *all, DefKind kind, DefRef model) {
    DefTable *table = &all->content.tables[kind];
    size_t size = all->content.store->kind_table[kind]->schema.size;
    const void *original = all->capacities[kind] ? NULL : table->items;
    table->items =
        memory_reserve(original ? NULL : table->items, &all->capacities[kind], table->count + 2, size);
    char *items = table->items;
    if (original)
        memcpy(items, original, (size_t)(table->count + 1) * size);
    return memcpy(items + (size_t)++table->count * size, items + (size_t)model * size, size);
}

static void give_trait(const StandIns *all, DefKind kind, void *def, int trait) {
    if (kind == KIND_FLOOR)
        ((FloorDef *)def)->depth = ((FloorDef *)def)->stated_depth = trait;
    else if (kind == KIND_STATUS)
        ((StatusDef *)def)->harmful = trait != 0;
    else if (kind == KIND_MONSTER)
        ((CreatureDef *)def)->rank = content_monster(&all->content, most_alike(all, kind, trait))->rank;
}

DefRef stand_ins_find(StandIns *all, DefKind kind, const Likeness *likeness) {
    DefRef found = content_find(&all->content, kind, likeness->id);
    found = found ? found : name_map_get(&all->ids[kind], span_of(likeness->id));
    if (found)
        return found;
    DefHead *head = add_copy(all, kind, needs_model(kind) ? most_alike(all, kind, likeness->trait) : 0);
    *head = (DefHead){span_copy(span_of(likeness->id), &all->arena),
                      span_copy(span_of(likeness->name), &all->arena), ""};
    name_map_set(&all->ids[kind], head->id, content_count(&all->content, kind));
    all->count++;
    give_trait(all, kind, head, likeness->trait);
    SpriteRef picture = content_find_asset(&all->content, ASSET_SPRITE, likeness->picture);
    if (picture && picture_offset(kind))
        memcpy((char *)head + picture_offset(kind), &picture, sizeof picture);
    return content_count(&all->content, kind);
}

void stand_ins_free(StandIns *all) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++) {
        if (all->capacities[kind])
            free(all->content.tables[kind].items);
        name_map_free(&all->ids[kind]);
    }
    arena_free(&all->arena);
}
