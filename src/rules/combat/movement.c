#include "rules/combat/movement.h"

#include "base/sight.h"
#include "rules/combat/near_miss.h"
#include "rules/combat/witnesses.h"
#include "rules/map/fences.h"
#include "rules/powers/conjure.h"
#include "rules/powers/turning.h"
#include "rules/report.h"
#include "rules/timeline.h"

#include <string.h>

enum { STUMBLE_CHANCE = 50 };

bool movement_is_at_home(const World *world, const StatBlock *block, Point at) {
    const Cell *cell = level_cell(&world->level, at);
    return stat_block_is_native(world->content, block, cell->ground) ||
           stat_block_is_native(world->content, block, cell->prop);
}

static bool may_go(const World *world, const StatBlock *block, Point at) {
    return !stat_block_body(world->content, block)->confined || movement_is_at_home(world, block, at);
}

bool movement_is_barred(const World *world, const StatBlock *block, Point to) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    return fences_bar_step(&viewer, block, to);
}

bool movement_may_jump(const World *world, const StatBlock *block, Point to) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    return !fences_bar_move(&viewer, block, block->at, to);
}

static void arrive(World *world, StatBlock *block, MoveKind motion, bool by_mark) {
    if (block->conjure.repeats)
        conjure_break(world, block, (CreatureHandle){0});
    world->cache.threats_stale |=
        world->cache.threatened.count &&
        (block->conjure.power || side_is_heros(block->side) || world->level.has_belts);
    report_actor(world, block, motion);
    jobs_push(&world->jobs, &(Job){JOB_ENTER, .creature = block->self, .at = block->at, .amount = by_mark});
}

static void place(World *world, StatBlock *block, Point to, MoveKind motion, bool by_mark) {
    if (point_equal(block->at, to))
        return;
    StatBlock *displaced = level_creature_at(&world->level, to);
    Point from = block->at;
    level_move_creature(&world->level, block, to);
    turning_carry(world, block, from);
    near_miss_note_move(world, block, from);
    if (displaced) {
        turning_carry(world, displaced, to);
        near_miss_note_move(world, displaced, to);
    }
    arrive(world, block, motion, by_mark);
    if (displaced)
        arrive(world, displaced, MOVE_WALK, false);
    if (world->level.sight_stale)
        report_view(world);
}

void movement_place(World *world, StatBlock *block, Point to, MoveKind motion) {
    place(world, block, to, motion, false);
}

void movement_send_to_mark(World *world, StatBlock *block, Point to) {
    const Level *level = &world->level;
    if (level->seals.count && rect_contains(level->arena, block->at) != rect_contains(level->arena, to))
        return;
    report_rules_cue(world, CUE_TELEPORT, block->at);
    place(world, block, to, MOVE_BLINK, true);
}

static int step_delay(const World *world, const StatBlock *block, Point to) {
    const Cell *cell = level_cell(&world->level, to);
    if (stat_block_is(block, STAT_FLYING) || movement_is_at_home(world, block, to))
        return STEP_DELAY;
    int ground = content_terrain(world->content, cell->ground)->step_delay;
    return cell->prop ? int_max(ground, content_terrain(world->content, cell->prop)->step_delay) : ground;
}

static Point stumble(World *world, const StatBlock *block, Point meant) {
    if (!stat_block_is(block, STAT_CONFUSED) || !rng_percent(&world->combat, STUMBLE_CHANCE))
        return meant;
    Point stumbled_to = point_add(block->at, DIRECTIONS[rng_below(&world->combat, DIRECTION_COUNT)]);
    bool is_safe = level_is_free(&world->level, stumbled_to) &&
                   !movement_is_barred(world, block, stumbled_to) && may_go(world, block, stumbled_to) &&
                   !grid_has(&world->level.grid, stumbled_to, CELL_HARMFUL | CELL_STAIRS);
    return is_safe ? stumbled_to : meant;
}

void movement_step(World *world, StatBlock *block, Point to) {
    to = stumble(world, block, to);
    stat_block_face(world->content, block, to);
    int steps = int_min(block->trail.count + 1, TRAIL_LENGTH);
    timeline_spend(world, block, stats_step_ticks(block->stats, step_delay(world, block, to)));
    memmove(&block->trail.items[1], &block->trail.items[0], sizeof(Point) * (TRAIL_LENGTH - 1));
    block->trail.items[0] = block->at;
    block->trail.count = steps;
    movement_place(world, block, to, MOVE_WALK);
    jobs_push_hook(&world->jobs, block, HOOK_MOVE, (CreatureHandle){0}, 0, 0);
    witnesses_tell(world, HOOK_FOE_MOVE, block, (Occasion){block->self});
}

static bool catches(const Viewer *viewer, Point at) {
    const Level *level = &viewer->world->level;
    EACH_HAZARD_AT (const Hazard, hazard, level, at)
        if (hazard->def && content_hazard(viewer->world->content, hazard->def)->harmful &&
            viewer_knows_hazard(viewer, hazard))
            return true;
    return grid_has(viewer->grid, at, CELL_HARMFUL);
}

// Returns whether it can go on from there.
static bool move_on_to(const Viewer *viewer, const StatBlock *block, Point next, ForcedMove *move) {
    if (point_equal(next, move->end) || fences_bar_move(viewer, block, move->end, next))
        return false;
    if (!viewer_is_free(viewer, next)) {
        const StatBlock *other =
            level_inside(&viewer->world->level, next) ? viewer_creature_at(viewer, next) : NULL;
        move->blocker = other ? other->self : (CreatureHandle){0};
        move->slams = !level_inside(&viewer->world->level, next) || grid_has(viewer->grid, next, CELL_SOLID);
        return false;
    }
    move->end = next;
    return stat_block_is(block, STAT_FLYING) || movement_is_at_home(viewer->world, block, next) ||
           !catches(viewer, next);
}

static bool slides_on(const Viewer *viewer, const StatBlock *block, Point at) {
    return content_terrain(viewer->world->content, viewer_cell(viewer, at).ground)->slippery &&
           !stat_block_is(block, STAT_FLYING) && !movement_is_at_home(viewer->world, block, at);
}

ForcedMove movement_shove(const Viewer *viewer, const StatBlock *block, Point from, int cells) {
    ForcedMove move = {block->at};
    Point away = point_toward(from, block->at);
    if (stat_block_is(block, STAT_STEADY))
        return (ForcedMove){block->at, .fail_reason = cells ? FAIL_STEADY : FAIL_NONE};
    bool moving = true;
    for (int moved = 0; moving && (moved < abs(cells) || (cells > 0 && slides_on(viewer, block, move.end)));
         moved++)
        moving = move_on_to(viewer, block,
                            point_add(move.end, cells > 0 ? away : point_toward(move.end, from)), &move);
    if (cells < 0 && point_steps(move.end, from) <= 1)
        move.blocker = (CreatureHandle){0}; // it has arrived
    if (!moving && cells < 0 && point_steps(move.end, from) > 1)
        move.fail_reason = viewer_is_free(viewer, point_add(move.end, point_toward(move.end, from)))
                               ? FAIL_CAUGHT
                               : FAIL_BLOCKED;
    return move;
}

ForcedMove movement_rush(const Viewer *viewer, const StatBlock *block, Point through, int cells) {
    ForcedMove move = {block->at};
    bool moving = !stat_block_is(block, STAT_ROOTED) && !point_equal(block->at, through);
    for (int step = 1; moving && step <= cells; step++) {
        Point next = sight_line_cell(viewer->grid, block->at, through, step);
        moving = (!viewer_is_free(viewer, next) || may_go(viewer->world, block, next)) &&
                 move_on_to(viewer, block, next, &move);
    }
    return move;
}

ForcedMove movement_throw(const Viewer *viewer, const StatBlock *block, Point toward, int cells) {
    if (stat_block_is(block, STAT_STEADY))
        return (ForcedMove){block->at, .fail_reason = FAIL_STEADY};
    ForcedMove move = {block->at};
    Point over = block->at;
    for (int step = 1; step <= int_min(cells, point_steps(block->at, toward)); step++) {
        Point next = sight_line_cell(viewer->grid, block->at, toward, step);
        move.slams = !level_inside(&viewer->world->level, next) || grid_has(viewer->grid, next, CELL_SOLID);
        if (move.slams || fences_bar_move(viewer, block, over, next))
            break;
        over = next;
        move.end = viewer_is_free(viewer, next) ? next : move.end;
    }
    const StatBlock *beneath = move.slams ? NULL : viewer_creature_at(viewer, over);
    if (beneath && beneath != block) {
        move.blocker = beneath->self;
        Point beyond = point_add(over, point_toward(block->at, over));
        if (point_steps(block->at, over) == 1 && viewer_is_free(viewer, beyond))
            move.end = beyond; // it tumbles over a neighbour, or it would not move at all
        else if (point_steps(move.end, over) > 1)
            viewer_find_room(viewer, over, block->at, &move.end);
        if (fences_bar_move(viewer, block, block->at, move.end))
            move.end = block->at;
    }
    return move;
}

static bool moves_user_bodily(const PowerDef *power) {
    EACH (const Effect, effect, power->effects) {
        bool leaps = effect->kind == EFFECT_TELEPORT && !formula_given(&effect->amount) &&
                     (effect->to == TO_DEFAULT || effect->to == TO_SELF);
        if (leaps || effect->kind == EFFECT_SWAP)
            return power->kind != POWER_SPELL;
    }
    return false;
}

static bool frees_from(const Content *content, EffectList effects, StatusRef status) {
    const StatusDef *def = content_status(content, status);
    EACH (const Effect, effect, effects)
        if ((effect->kind == EFFECT_CURE && effect->ref == status) ||
            (effect->kind == EFFECT_CLEANSE && def->harmful && !def->lasting))
            return true;
    return false;
}

bool movement_is_held_from(const World *world, const StatBlock *user, const PowerDef *power) {
    if (!stat_block_is(user, STAT_ROOTED) || !moves_user_bodily(power))
        return false;
    const Content *content = world->content;
    EACH (const ActiveStatus, active, user->statuses)
        EACH (const Modifier, modifier, content_status(content, active->status)->traits.modifiers)
            if (modifier->stat == STAT_ROOTED && modifier->amount > 0 &&
                !frees_from(content, traits_hook(&power->traits, HOOK_CAST), active->status) &&
                !frees_from(content, power->effects, active->status))
                return true;
    return false;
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
