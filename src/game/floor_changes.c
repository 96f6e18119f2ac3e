#include "game/floor_changes.h"

#include "dungeon/seed_choices.h"
#include "rules/combat/population.h"
#include "rules/effects/effects.h"
#include "rules/items/belongings.h"
#include "rules/narration.h"
#include "rules/symbols.h"

#include <limits.h>

enum { UNFIT_CELLS = CELL_SOLID | CELL_HARMFUL | CELL_STAIRS, CRAMPED_COST = 4 };

bool floor_changes_reach(const Content *content, const ChangeDef *change, FloorRef floor) {
    return REFS_INCLUDE(change->floors, floor) ||
           REFS_INCLUDE(change->depths, content_floor(content, floor)->stated_depth);
}

static bool is_due(const World *world, ChangeRef ref) {
    const ChangeDef *change = content_change(world->content, ref);
    const Level *level = &world->level;
    Subjects hero = symbols_about(world, world_hero(world), NULL);
    return floor_changes_reach(world->content, change, level->floor) && !REFS_INCLUDE(level->changes, ref) &&
           seed_passes_chance(world->seed, &change->head, change->chance) &&
           symbols_hold(&change->when, &hero);
}

static Point anchor_of(const World *world, const ChangeDef *change) {
    const Level *level = &world->level;
    if (level_inside(level, change->at))
        return change->at;
    EACH_CREATURE (block, level)
        if (change->beside && block->monster == change->beside)
            return block->at;
    const StatBlock *boss = level_living(level, level->boss);
    if (change->near == NEAR_BOSS && boss)
        return boss->at;
    return change->near != NEAR_ENTRY && level_inside(level, level->exit) ? level->exit : level->entry;
}

// The nearest free cell on foot, and if possible one in the open, where a newcomer is in nobody's way.
static bool find_place(World *world, const ChangeDef *change, Point *found) {
    const Level *level = &world->level;
    Point anchor = anchor_of(world, change);
    path_flood(&world->cache.scratch, &level->grid, (Flood){&anchor, 1, CELL_BARRIER | CELL_HARMFUL});
    int best = INT_MAX;
    EACH_POINT (at, level_bounds(level)) {
        int cost = path_distance(&world->cache.scratch, at);
        if (cost == PATH_UNREACHED || !level_is_free(level, at) || grid_has(&level->grid, at, UNFIT_CELLS))
            continue;
        for (int side = 0; side < DIRECTION_COUNT && !point_equal(at, change->at); side++)
            cost += CRAMPED_COST * grid_has(&level->grid, point_add(at, DIRECTIONS[side]), UNFIT_CELLS);
        if (cost < best) {
            best = cost;
            *found = at;
        }
    }
    return best != INT_MAX;
}

static void replace_boss(World *world, MonsterRef monster) {
    const StatBlock *old = level_living(&world->level, world->level.boss);
    if (!old)
        return;
    Point at = old->at;
    Awareness awareness = old->mind.awareness;
    population_remove(world, old->self);
    world->level.boss = population_add(world, monster, 0, at, awareness)->self;
}

static void settle(World *world, const ChangeDef *change) {
    EACH_CREATURE (block, &world->level)
        if (block->monster && REFS_INCLUDE(change->dismissed, block->monster))
            population_remove(world, block->self);
    if (change->boss)
        replace_boss(world, change->boss);
    Point at;
    EACH (const MonsterRef, resident, change->residents)
        if (find_place(world, change, &at))
            population_add(world, *resident, 0, at, AWARE_WANDERING);
    EACH (const RefAmount, stack, change->items)
        belongings_put_down(world, find_place(world, change, &at) ? at : world_hero(world)->at, *stack);
}

int floor_changes_settle(World *world) {
    for (int i = world->level.changes.count - 1; i >= 0; i--)
        if (content_change(world->content, world->level.changes.items[i])->repeats)
            REMOVE_AT(world->level.changes, i);
    int first = world->level.changes.count;
    for (ChangeRef ref = 1; ref <= content_count(world->content, KIND_CHANGE); ref++) {
        if (!is_due(world, ref))
            continue;
        VEC_PUSH(world->level.changes, ref);
        settle(world, content_change(world->content, ref));
    }
    return first;
}

void floor_changes_announce(World *world, int first) {
    for (int i = first; i < world->level.changes.count; i++) {
        const ChangeDef *change = content_change(world->content, world->level.changes.items[i]);
        if (*change->head.description)
            NARRATE(world, INK_GOLD, msg_data(change->head.description));
        effects_run_list(world, change->effects, world_hero(world), NULL, 0);
    }
}
