#include "dungeon/steps/erosion.h"

#include "dungeon/steps/sketch.h"

enum { NOISE_STEP = 4 };

static void keep(const Site *site, uint8_t *kept, Rect area) {
    EACH_POINT (at, area)
        if (grid_contains(&site->grid, at))
            kept[grid_index(&site->grid, at)] = 1;
}

static bool is_in(const Site *site, const Room *room, Point at) {
    return grid_contains(&site->grid, at) && site_room(site, at) == room;
}

static bool looks_into(const Site *site, const Room *room, Point from, Point step) {
    for (Point at = point_add(from, step); rect_contains(room->bounds, at); at = point_add(at, step))
        if (is_in(site, room, at))
            return true;
    return false;
}

static bool is_inner_wall(const Site *site, const Room *room, Point at) {
    return (looks_into(site, room, at, (Point){-1, 0}) && looks_into(site, room, at, (Point){1, 0})) ||
           (looks_into(site, room, at, (Point){0, -1}) && looks_into(site, room, at, (Point){0, 1}));
}

static bool is_drawn_on(const Site *site, Point at) {
    return grid_contains(&site->grid, at) && site_marked(site, at, MARK_WALL) &&
           (site_ground(site, at) != site->theme->wall || site_prop(site, at));
}

// A drawn room keeps its inner walls, and the stretches of its north wall that have something on them.
static void keep_drawn_walls(const Site *site, const Room *room, uint8_t *kept) {
    EACH_POINT (at, room->bounds) {
        if (!rect_contains(site_inside(site), at) || !site_marked(site, at, MARK_WALL))
            continue;
        bool is_face = is_in(site, room, (Point){at.x, at.y + 1});
        if (is_face && (is_drawn_on(site, at) || is_drawn_on(site, (Point){at.x - 1, at.y}) ||
                        is_drawn_on(site, (Point){at.x + 1, at.y})))
            keep(site, kept, (Rect){at.x, at.y - 1, 1, 2});
        else if (is_drawn_on(site, at) || is_inner_wall(site, room, at))
            keep(site, kept, (Rect){at.x, at.y, 1, 1});
    }
}

uint8_t *erosion_find_kept(const Site *site) {
    uint8_t *kept = memory_alloc(site->grid.width * site->grid.height, 1);
    EACH_POINT (at, site_bounds(site)) {
        if (!rect_contains(sketch_spine_inside(site), at))
            kept[grid_index(&site->grid, at)] = 1;
        if (site_room(site, at)->kind == ROOM_WALLED)
            keep(site, kept, (Rect){at.x - 1, at.y - 2, 3, 5});
    }
    for (int i = 1; i < site->rooms.count; i++)
        if (site->rooms.items[i].kind == ROOM_DRAWN)
            keep_drawn_walls(site, &site->rooms.items[i], kept);
    return kept;
}

uint8_t *erosion_noise(Site *site) {
    Grid knots = {site->grid.width / NOISE_STEP + 2, site->grid.height / NOISE_STEP + 2};
    knots.cells = memory_alloc(knots.width * knots.height, 1);
    for (int i = 0; i < knots.width * knots.height; i++)
        knots.cells[i] = (uint8_t)rng_below(site->rng, 100);
    uint8_t *noise = memory_alloc(site->grid.width * site->grid.height, 1);
    EACH_POINT (at, site_bounds(site)) {
        const uint8_t *above =
            &knots.cells[grid_index(&knots, (Point){at.x / NOISE_STEP, at.y / NOISE_STEP})];
        const uint8_t *below = above + knots.width;
        Point along = {at.x % NOISE_STEP, at.y % NOISE_STEP};
        int top = above[0] * (NOISE_STEP - along.x) + above[1] * along.x;
        int bottom = below[0] * (NOISE_STEP - along.x) + below[1] * along.x;
        noise[grid_index(&site->grid, at)] =
            (uint8_t)((top * (NOISE_STEP - along.y) + bottom * along.y) / (NOISE_STEP * NOISE_STEP));
    }
    free(knots.cells);
    return noise;
}

bool erosion_is_thin_wall(const Site *site, Point at) {
    return site_marked(site, at, MARK_WALL) && !site_marked(site, (Point){at.x, at.y - 1}, MARK_WALL) &&
           !site_marked(site, (Point){at.x, at.y + 1}, MARK_WALL);
}
