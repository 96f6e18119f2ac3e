#include "rules/map/reach.h"

#include "rules/combat/stats.h"
#include "rules/powers/planner.h"

// A fire or a cloud does not block the way, since it will pass.
static bool can_stand_at(const Viewer *viewer, const StatBlock *block, Point at) {
    const Content *content = viewer->world->content;
    if (grid_has(viewer->grid, at, CELL_BARRIER))
        return false;
    Cell cell = viewer_cell(viewer, at);
    if (stat_block_is_native(content, block, cell.ground) || stat_block_is_native(content, block, cell.prop))
        return true;
    bool harms = content_cell_flags(content, cell.ground, cell.prop) & CELL_HARMFUL;
    return !stat_block_body(content, block)->confined && (!harms || stat_block_is(block, STAT_FLYING));
}

// Steps to `goal` itself, even if the creature could not stand there.
static int steps_to(const Viewer *viewer, const StatBlock *block, Point goal) {
    const Level *level = &viewer->world->level;
    Grid ground = {level->width, level->height, memory_alloc(level->width * level->height, 1)};
    EACH_POINT (at, level_bounds(level))
        ground.cells[grid_index(&ground, at)] = can_stand_at(viewer, block, at) ? 0 : CELL_BARRIER;
    DistanceMap map = {0};
    path_flood(&map, &ground, (Flood){&block->at, 1, CELL_BARRIER, .goal = &goal});
    int steps = path_distance(&map, goal);
    path_free(&map);
    free(ground.cells);
    return steps;
}

bool reach_can_walk_to(const Viewer *viewer, const StatBlock *block, Point goal, int most_steps) {
    return can_stand_at(viewer, block, goal) && steps_to(viewer, block, goal) <= most_steps;
}

static bool can_strike(const Viewer *viewer, const StatBlock *foe, Point at) {
    PowerList powers;
    known_powers_usable(viewer->world, foe, &powers);
    EACH (const PowerRef, ref, powers) {
        const PowerDef *power = power_as(viewer->world, foe, *ref, false);
        if (power->use == USE_PASSIVE || !(power->affects & WHO_HOSTILE))
            continue;
        if (power_is_aimed(power) ? planner_reaches(viewer, power, foe->at, at)
                                  : point_within(foe->at, at, power->radius))
            return true;
    }
    return false;
}

bool reach_is_kept_off(const World *world, const StatBlock *foe) {
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    Point hero = world_hero(world)->at;
    return !can_strike(&viewer, foe, hero) && steps_to(&viewer, foe, hero) == PATH_UNREACHED;
}
