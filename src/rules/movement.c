#include "rules/movement.h"

#include "rules/combat.h"
#include "rules/conjure.h"
#include "rules/report.h"
#include "rules/timeline.h"

#include <string.h>

static void arrive(World *world, StatBlock *block, MoveKind motion) {
    if (block->conjure.repeats)
        conjure_break(world, block);
    world->cache.threats_stale |=
        world->cache.threatened.count && (block->conjure.power || side_is_heros(block->side));
    report_actor(world, block, motion);
    jobs_push(&world->jobs, &(Job){JOB_ENTER, .creature = block->self, .at = block->at});
}

void movement_place(World *world, StatBlock *block, Point to, MoveKind motion) {
    if (point_equal(block->at, to))
        return;
    StatBlock *displaced = level_creature_at(&world->level, to);
    level_move_creature(&world->level, block, to);
    arrive(world, block, motion);
    if (displaced)
        arrive(world, displaced, MOVE_WALK);
    if (world->level.sight_stale)
        report_view(world);
}

static int step_delay(const World *world, const StatBlock *block, Point to) {
    const Cell *cell = level_cell(&world->level, to);
    if (stat_block_is(block, STAT_FLYING))
        return STEP_DELAY;
    int ground = content_terrain(world->content, cell->ground)->step_delay;
    return cell->prop ? int_max(ground, content_terrain(world->content, cell->prop)->step_delay) : ground;
}

void movement_step(World *world, StatBlock *block, Point to) {
    int steps = int_min(block->trail.count + 1, TRAIL_LENGTH);
    timeline_spend(world, block, stat_block_ticks(block, step_delay(world, block, to)));
    memmove(&block->trail.items[1], &block->trail.items[0], sizeof(Point) * (TRAIL_LENGTH - 1));
    block->trail.items[0] = block->at;
    block->trail.count = steps;
    movement_place(world, block, to, MOVE_WALK);
    combat_queue_hook(&world->jobs, block, HOOK_MOVE, (CreatureHandle){0}, 0, 0);
}

static bool catches(const Viewer *viewer, Point at) {
    const Level *level = &viewer->world->level;
    for (const Hazard *hazard = level_first_hazard(level, at); hazard;
         hazard = level_next_hazard(level, hazard))
        if (hazard->def && content_hazard(viewer->world->content, hazard->def)->harmful &&
            viewer_knows_hazard(viewer, hazard))
            return true;
    return grid_has(viewer->grid, at, CELL_HARMFUL);
}

Point movement_shove_end(const Viewer *viewer, const StatBlock *block, Point from, int cells) {
    Point at = block->at;
    Point away = point_toward(from, at);
    for (int moved = 0; moved < abs(cells) && !stat_block_is(block, STAT_STEADY); moved++) {
        Point next = point_add(at, cells > 0 ? away : point_toward(at, from));
        if (point_equal(next, at) || !viewer_is_free(viewer, next))
            break;
        at = next;
        if (!stat_block_is(block, STAT_FLYING) && catches(viewer, at))
            break;
    }
    return at;
}

bool movement_is_fleeing(const StatBlock *target, const StatBlock *pursuer, int steps) {
    Point later = target->at;
    for (int i = 0; i < steps; i++) {
        if (i >= target->trail.count || point_distance_squared(target->trail.items[i], pursuer->at) >=
                                            point_distance_squared(later, pursuer->at))
            return false;
        later = target->trail.items[i];
    }
    return true;
}
