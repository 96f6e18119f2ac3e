#include "rules/powers/aim_options.h"

#include "content/defs/effect_type.h"

// Lower comes first; -1 for a creature that is no option.
static int rank_of(const Viewer *viewer, const StatBlock *user, const StatBlock *block, Point from,
                   int range) {
    enum { AFTER_FOES = 4 * MAX_RANGE * MAX_RANGE };
    if (block == user || !point_within(from, block->at, range) ||
        viewer_creature_at(viewer, block->at) != block || !perception_discerns(user, block) ||
        !perception_sees(viewer->world, user, block->at))
        return -1;
    return point_distance_squared(from, block->at) +
           (sides_hostile(user->side, block->side) ? 0 : AFTER_FOES);
}

AimOptions aim_options_creatures(const Viewer *viewer, const StatBlock *user, Point from, int range) {
    AimOptions options = {0};
    int ranks[MOST_CREATURE_AIMS + 1];
    EACH_CREATURE (block, &viewer->world->level) {
        int rank = rank_of(viewer, user, block, from, range);
        if (rank < 0)
            continue;
        int place = options.count;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            options.items[place] = options.items[place - 1];
            ranks[place] = ranks[place - 1];
        }
        options.items[place] = (Aim){block->self, block->at};
        ranks[place] = rank;
        options.count = int_min(options.count + 1, MOST_CREATURE_AIMS);
    }
    return options;
}

// Returns whether the cell is a good second aim.
static bool offer_second(const Viewer *viewer, PlanRequest request, Point at, AimOptions *options) {
    EACH (const Aim, offered, *options)
        if (point_equal(offered->second_cell, at))
            return true;
    request.aim.has_second = true;
    request.aim.second_target = (CreatureHandle){0};
    request.aim.second_cell = at;
    Plan plan;
    planner_prepare(viewer, &request, &plan);
    if (plan.is_aimed)
        options->items[options->count++] = request.aim;
    return plan.is_aimed;
}

// A caster takes its wind-up along, so these are the cells from which that would point at one of its friends.
static void offer_carrying(const Viewer *viewer, PlanRequest first, const StatBlock *caster,
                           const AimOptions *creatures, AimOptions *options) {
    Point facing = point_toward(caster->at, caster->conjure.aim.cell);
    int left = MOST_CARRYING_AIMS;
    EACH (const Aim, creature, *creatures) {
        const StatBlock *other = viewer_creature_at(viewer, creature->cell);
        if (left && other != caster && other->side == caster->side)
            left -= offer_second(viewer, first, point_subtract(other->at, facing), options);
    }
}

// The creatures in range, and then the furthest good cell in each direction.
static AimOptions second_aims(const Viewer *viewer, const PlanRequest *request, const PowerDef *power) {
    AimOptions options = {0};
    PlanRequest first = *request;
    first.aim.has_second = false;
    Plan plan;
    planner_prepare(viewer, &first, &plan);
    if (!plan.awaits_second)
        return options;
    Point from = plan_second_origin(&plan, power);
    AimOptions creatures = aim_options_creatures(viewer, request->user, from, power->second.range);
    EACH (const Aim, creature, creatures)
        offer_second(viewer, first, creature->cell, &options);
    const StatBlock *aimed_at = viewer_creature_at(viewer, plan.aim);
    if (aimed_at && aimed_at->conjure.power && effects_find(power->effects, EFFECT_THROW))
        offer_carrying(viewer, first, aimed_at, &creatures, &options);
    for (int i = 0; power->second.target != SECOND_ENTITY && i < DIRECTION_COUNT; i++)
        for (int steps = power->second.target == SECOND_DIRECTION ? 1 : power->second.range; steps > 0;
             steps--)
            if (offer_second(viewer, first,
                             point_add(from, (Point){DIRECTIONS[i].x * steps, DIRECTIONS[i].y * steps}),
                             &options))
                break;
    return options;
}

AimOptions aim_options_from(const Viewer *viewer, const PlanRequest *request, const PowerDef *power) {
    if (power->second.target)
        return second_aims(viewer, request, power);
    AimOptions options = {{request->aim}, 1};
    Point middle = power->target == TARGET_DIRECTION ? request->user->at : request->aim.cell;
    for (int i = 0; aim_options_vary(power) && i < DIRECTION_COUNT; i++)
        options.items[options.count++] = (Aim){.cell = point_add(middle, DIRECTIONS[i])};
    return options;
}
