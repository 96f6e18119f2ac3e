#include "game/floor_build.h"

#include "content/loot.h"
#include "rules/combat/population.h"
#include "rules/combat/stats.h"
#include "rules/items/belongings.h"
#include "rules/items/prizes.h"
#include "rules/powers/hazard_manager.h"
#include "rules/preview/viewer.h"

void floor_build_lay_out(Level *level, const Content *content, FloorRef floor, const Blueprint *blueprint) {
    *level = (Level){floor, blueprint->theme, .entry = blueprint->entry, .arena = blueprint->arena,
                     .twist = blueprint->twist};
    level->exit = blueprint->has_exit ? blueprint->exit : (Point){0};
    level_allocate(level, blueprint->width, blueprint->height);
    for (int i = 0; i < level->width * level->height; i++) {
        int charges = content_cell_charges(content, blueprint->ground[i], blueprint->props[i]);
        level->cells[i] = (Cell){blueprint->ground[i], blueprint->props[i], charges};
    }
}

Point floor_build_room_near(const World *world, Point near) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Point room = near;
    if (level_is_free(&world->level, near) || viewer_find_room(&viewer, near, near, &room))
        return room;
    EACH_POINT (at, level_bounds(&world->level))
        if (level_is_free(&world->level, at) &&
            (point_equal(room, near) || point_steps(at, near) < point_steps(room, near)))
            room = at;
    return room;
}

StatBlock *floor_build_add_monster(World *world, const Placement *placement) {
    if (!level_is_free(&world->level, placement->at))
        return NULL;
    StatBlock *block = population_add(world, placement->ref, 0, placement->at, placement->awareness);
    if (placement->elite)
        population_make_elite(world, block, placement->elite);
    if (placement->defects_to) {
        level_set_side(&world->level, block, placement->defects_to);
        stats_refresh(world, block);
    }
    return block;
}

// Bands are numbered on from `last_id`, so that one whose members take the stairs is no other floor's.
static void add_monster(World *world, const Placement *placement, MonsterRef boss, ActorId last_id) {
    StatBlock *block = floor_build_add_monster(world, placement);
    if (block && placement->band)
        block->band = last_id + placement->band;
    if (block && block->monster == boss && !world->level.boss.generation)
        world->level.boss = block->self;
}

// Each item has a stream of its own, so a seed's loot differs only by what the hero has had. Pedestals
// are dealt alike for every class.
static void add_item(World *world, const Placement *placement) {
    const FloorDef *floor = world_floor(world);
    const TerrainDef *prop = content_terrain(world->content, level_cell(&world->level, placement->at)->prop);
    Rng rng =
        rng_stream(world->seed + (uint64_t)level_cell_index(&world->level, placement->at), floor->head.id);
    LootFind find = {{placement->ref, placement->count}, placement->table};
    ClassRef hero_class = prop->choice ? 0 : world_hero(world)->hero_class;
    belongings_lay(world, placement->at, prizes_finish(world, find, floor->loot_depth, hero_class, &rng));
}

void floor_build_populate(World *world, const Blueprint *blueprint) {
    Caster nobody = caster_wild(world->content);
    ActorId last_id = world->last_generation;
    EACH (const Placement, placement, blueprint->placements) {
        if (placement->kind == KIND_MONSTER)
            add_monster(world, placement, blueprint->boss, last_id);
        else if (placement->kind == KIND_HAZARD)
            hazard_manager_place(world, placement->ref, placement->at, &nobody);
        else
            add_item(world, placement);
    }
}
