#include "rules/powers/mirrors.h"

#include "content/defs/effect_type.h"

bool mirrors_turn_power(const PowerDef *power) {
    return power->handler == HANDLER_MISSILE ||
           (power->shape == SHAPE_LINE && !power->through_walls && !power->stroke.hazard &&
            !effects_have_fact(power->effects, FACT_MOVES_USER));
}

// NULL if the cell holds no mirror.
static const TerrainDef *mirror_at(const Viewer *viewer, Point at) {
    if (!grid_contains(viewer->grid, at) || !grid_has(viewer->grid, at, CELL_SOLID))
        return NULL;
    const TerrainDef *prop = content_terrain(viewer->world->content, viewer_cell(viewer, at).prop);
    return prop->mirror ? prop : NULL;
}

bool mirrors_take_aim(const Viewer *viewer, const PowerDef *power, Point at) {
    return mirror_at(viewer, at) && mirrors_turn_power(power);
}

// Whatever the angle it came at, it leaves by a row or a column, which the eye can follow.
static Point along_nearest_axis(Point way) {
    return (Point){abs(way.x) >= abs(way.y) ? int_sign(way.x) : 0,
                   abs(way.y) >= abs(way.x) ? int_sign(way.y) : 0};
}

bool mirrors_glance(const Viewer *viewer, Point at, Point way, Glance *glance) {
    const TerrainDef *mirror = mirror_at(viewer, at);
    if (!mirror)
        return false;
    Point in = along_nearest_axis(way);
    glance->gain = mirror->mirror_gain;
    glance->way = mirror->mirror == MIRROR_RISING    ? (Point){-in.y, -in.x}
                  : mirror->mirror == MIRROR_FALLING ? (Point){in.y, in.x}
                                                     : (Point){-way.x, -way.y};
    return mirror->mirror == MIRROR_FACING || !point_equal(glance->way, in); // edge on, it slips past
}

// Moves `at` to the next mirror that way. False if something opaque or the end of the range comes first.
static bool find_mirror(const Viewer *viewer, Point *at, Point way, int range) {
    for (int step = 1; step <= range; step++) {
        *at = point_add(*at, way);
        if (!grid_contains(viewer->grid, *at) || grid_has(viewer->grid, *at, CELL_OPAQUE))
            return false;
        if (mirror_at(viewer, *at))
            return true;
    }
    return false;
}

// Light takes the same way in both directions, so this looks outward from the target.
static void add_bank_aims(const Viewer *viewer, int range, Point from, Point at, Point way, BankAims *aims) {
    for (int met = 0; met < MAX_REFLECTIONS && aims->count < MOST_BANK_AIMS; met++) {
        Glance onward = {0};
        if (!find_mirror(viewer, &at, way, range))
            return;
        if (point_within(from, at, range) && mirrors_glance(viewer, at, point_subtract(at, from), &onward) &&
            point_equal(point_add(onward.way, way), (Point){0}))
            aims->items[aims->count++] = at;
        mirrors_glance(viewer, at, way, &onward);
        way = onward.way;
    }
}

BankAims mirrors_bank_aims(const Viewer *viewer, const PowerDef *power, Point from, Point target) {
    enum { STRAIGHT_DIRECTIONS = 4 };
    BankAims aims = {0};
    if (!power_is_aimed(power) || power->second.target || !mirrors_turn_power(power))
        return aims;
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++)
        add_bank_aims(viewer, power->range, from, target, DIRECTIONS[i], &aims);
    return aims;
}
