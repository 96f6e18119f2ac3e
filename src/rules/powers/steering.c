#include "rules/powers/steering.h"

#include "rules/powers/angles.h"
#include "rules/powers/release_aim.h"

bool steering_is_possible(const World *world, const StatBlock *user) {
    return user->conjure.repeats && power_conjured(world, user)->steered;
}

// Shortened if need be, so that comparing angles cannot overflow.
static Point heading(Point from, Point to) {
    Point offset = point_subtract(to, from);
    int steps = int_max(point_steps(from, to), MAX_RANGE);
    return (Point){offset.x * MAX_RANGE / steps, offset.y * MAX_RANGE / steps};
}

// Rises as the angle between two headings narrows. `other` must not be zero.
static int64_t alignment(Point wanted, Point other) {
    enum { PRECISION = 1 << 20 };
    int64_t dot = wanted.x * other.x + wanted.y * other.y;
    return dot * llabs(dot) * PRECISION / point_distance_squared(other, (Point){0});
}

// Of the cells that the channel can turn to, the one most like `wanted`: in direction, or for an area in
// place.
static Point furthest_turn(const Viewer *viewer, const StatBlock *user, const PowerDef *power, Point wanted) {
    Point axis = heading(user->at, user->conjure.aim.cell);
    bool is_area = power->target == TARGET_AREA;
    Point best = user->conjure.aim.cell;
    int64_t most = INT64_MIN;
    Rect box = level_around(&viewer->world->level, user->at, MAX_RANGE);
    EACH_POINT (at, box) {
        Point offset = point_subtract(at, user->at);
        if (point_equal(at, user->at) || !angle_is_within(axis, offset, 2 * power->steer_angle))
            continue;
        int64_t likeness =
            is_area ? -point_distance_squared(at, wanted) : alignment(heading(user->at, wanted), offset);
        bool is_better =
            likeness > most || (likeness == most && point_steps(user->at, at) < point_steps(user->at, best));
        if (is_better && (!is_area || (planner_reaches(viewer, power, user->at, at) &&
                                       perception_sees(viewer->world, user, at)))) {
            most = likeness;
            best = at;
        }
    }
    return best;
}

PlanRequest steering_request(const Viewer *viewer, const StatBlock *user, Aim wanted) {
    const PowerDef *power = power_conjured(viewer->world, user);
    Aim aim = {power->target == TARGET_ENTITY ? wanted.target : (CreatureHandle){0}, wanted.cell};
    if (power->steer_angle && level_contains(&viewer->world->level, aim.cell) &&
        !angle_is_within(heading(user->at, user->conjure.aim.cell), heading(user->at, aim.cell),
                         2 * power->steer_angle))
        aim.cell = furthest_turn(viewer, user, power, aim.cell);
    return (PlanRequest){user, user->conjure.power, aim, .is_casting = true};
}

Refusal steering_turn(World *world, ViewKind view, StatBlock *user, Aim wanted) {
    if (!steering_is_possible(world, user))
        return REFUSAL_INVALID;
    Viewer viewer = viewer_of(world, view);
    PlanRequest request = steering_request(&viewer, user, wanted);
    Plan plan;
    Release release = planner_prepare(&viewer, &request, &plan);
    if (!plan.is_aimed)
        return plan.refusal;
    user->conjure.aim = release_kept_aim(world, &release, request.aim);
    world->cache.threats_stale = true;
    return REFUSAL_NONE;
}
