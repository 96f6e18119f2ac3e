// The arena is laid out again from the floor's blueprint, which depends only on the seed, so nothing has to
// be saved when the fight begins.
#include "game/boss_reset.h"

#include "game/floor_build.h"
#include "rules/combat/population.h"
#include "rules/effects/effects.h"
#include "rules/map/arena.h"
#include "rules/map/terrain.h"
#include "rules/powers/hazard_manager.h"
#include "world/itinerary.h"

static MonsterRef first_form_of(const StatBlock *block) {
    return block->first_form ? block->first_form : block->monster;
}

// What has been looted or unlocked stays so.
static bool is_given_once(const Content *content, TerrainRef ref) {
    const TerrainDef *terrain = content_terrain(content, ref);
    return terrain->loot || terrain->key || terrain->secret;
}

static void restore_cell(World *world, const Blueprint *blueprint, Point at) {
    Level *level = &world->level;
    int index = level_cell_index(level, at);
    TerrainRef ground = blueprint->ground[index];
    TerrainRef prop = blueprint->props[index];
    while (level_first_hazard(level, at))
        level_remove_hazard(level, world->content, level_first_hazard(level, at));
    if (grid_has(&level->grid, at, CELL_STAIRS) || level_doorway(&world->level, world->content, at))
        return;
    if (is_given_once(world->content, prop)) {
        if (!content_terrain(world->content, ground)->solid)
            terrain_change(world, at, ground);
        return;
    }
    if (level_cell(level, at)->prop)
        level_remove_terrain(level, world->content, at, level_cell(level, at)->prop);
    terrain_change(world, at, ground);
    if (prop)
        terrain_change(world, at, prop);
    Cell *cell = &level->cells[index];
    cell->charges = content_cell_charges(world->content, cell->ground, cell->prop);
}

// Repeats the terrain changes that the story had made before the fight.
static void replace_terrain_again(World *world) {
    EACH (const ChangeRef, ref, world->level.changes)
        EACH (const Effect, effect, content_change(world->content, *ref)->effects)
            if (effect->kind == EFFECT_REPLACE)
                effects_run_list(world, (EffectList){effect, 1}, world_hero(world), NULL, 0);
}

static bool was_dismissed(const World *world, MonsterRef monster) {
    EACH (const ChangeRef, ref, world->level.changes)
        if (REFS_INCLUDE(content_change(world->content, *ref)->dismissed, monster))
            return true;
    return false;
}

static bool is_placed_in_arena(const World *world, const Blueprint *blueprint, const Placement *placement) {
    return placement->kind == KIND_MONSTER && placement->ref != blueprint->boss &&
           rect_contains(world->level.arena, placement->at) &&
           side_is_foes(content_monster(world->content, placement->ref)->side) && !placement->defects_to &&
           !was_dismissed(world, placement->ref);
}

// Returns whether a monster of that kind was still alive, and so had not yet given its experience and loot.
static bool remove_survivor(World *world, MonsterRef monster) {
    EACH_CREATURE (block, &world->level) {
        if (first_form_of(block) == monster && side_is_foes(block->own_side) && !block->worthless &&
            rect_contains(world->level.arena, block->at)) {
            population_remove(world, block->self);
            return true;
        }
    }
    return false;
}

static StatBlock *place(World *world, Placement placement) {
    placement.at = floor_build_room_near(world, placement.at);
    return floor_build_add_monster(world, &placement);
}

static void restore_arena(World *world, const Blueprint *blueprint) {
    bool *is_unpaid = memory_alloc(blueprint->placements.count + 1, sizeof *is_unpaid);
    for (int i = 0; i < blueprint->placements.count; i++)
        is_unpaid[i] = is_placed_in_arena(world, blueprint, &blueprint->placements.items[i]) &&
                       remove_survivor(world, blueprint->placements.items[i].ref);
    EACH_POINT (at, world->level.arena)
        restore_cell(world, blueprint, at);
    replace_terrain_again(world);
    Caster nobody = caster_wild(world->content);
    for (int i = 0; i < blueprint->placements.count; i++) {
        const Placement *placement = &blueprint->placements.items[i];
        if (placement->kind == KIND_HAZARD && rect_contains(world->level.arena, placement->at))
            hazard_manager_place(world, placement->ref, placement->at, &nobody);
        StatBlock *courtier =
            is_placed_in_arena(world, blueprint, placement) ? place(world, *placement) : NULL;
        if (courtier)
            courtier->worthless = !is_unpaid[i];
    }
    free(is_unpaid);
}

// False if changed data no longer gives the floor that the hero is on.
static bool draw_again(const World *world, Blueprint *blueprint) {
    const Level *level = &world->level;
    Diagnostics problems = {0};
    const Visit *visit = itinerary_visit(world, level->floor);
    bool is_drawn = dungeon_generate_promised(world->content, level->floor, world->seed,
                                              visit ? visit->promise : (Promise){0}, blueprint, &problems);
    diagnostics_free(&problems);
    return is_drawn && blueprint->width == level->width && blueprint->height == level->height &&
           point_equal(blueprint->entry, level->entry) && blueprint->arena.x == level->arena.x &&
           blueprint->arena.y == level->arena.y;
}

static void remove_summoned(World *world) {
    EACH_CREATURE (block, &world->level)
        if (block->worthless && block->monster != world_floor(world)->hunter)
            population_remove(world, block->self);
}

void boss_reset(World *world) {
    Level *level = &world->level;
    const StatBlock *old = level_living(level, level->boss);
    bool has_begun = old && side_is_foes(old->own_side) &&
                     (level->seals.count || old->phase || old->mind.awareness == AWARE_HUNTING);
    if (level->seals.count)
        arena_unseal(world);
    if (!has_begun)
        return;
    Placement boss = {KIND_MONSTER, first_form_of(old), old->at, 1, AWARE_ASLEEP, old->elite, old->own_side};
    population_remove(world, old->self);
    remove_summoned(world);
    Blueprint blueprint = {0};
    if (draw_again(world, &blueprint)) {
        restore_arena(world, &blueprint);
        EACH (const Placement, placement, blueprint.placements) {
            if (placement->kind == KIND_MONSTER && placement->ref == blueprint.boss) {
                boss.at = placement->at;
                boss.awareness = placement->awareness;
            }
        }
    }
    blueprint_free(&blueprint);
    const StatBlock *fresh = place(world, boss);
    level->boss = fresh ? fresh->self : level->boss;
}
