#include "dungeon/steps/furnish.h"

#include "content/loot.h"
#include "dungeon/cell_search.h"
#include "dungeon/styles/style.h"

enum { LAMP_REACH = 4, HEAP_PERCENT = 30, HEAP_SPREAD_PERCENT = 55 };

static void mark_lit(const Site *site, uint8_t *lit, Point lamp) {
    Rect around = rect_around(lamp, LAMP_REACH, site->grid.width, site->grid.height);
    EACH_POINT (at, around)
        lit[grid_index(&site->grid, at)] = 1;
}

static bool gives_light(const Site *site, Point at) {
    return site_prop_def(site, at)->light.radius ||
           (site_marked(site, at, MARK_WALL) &&
            content_terrain(site->content, site_ground(site, at))->light.radius);
}

// How many of its four sides are wall or a drop: 1 along an edge, 2 in a corner.
static int closed_sides(const Site *site, Point at) {
    int sides = 0;
    for (int side = 0; side < 4; side++) {
        Point next = point_add(at, DIRECTIONS[side]);
        sides += site_marked(site, next, MARK_WALL) || grid_has(&site->grid, next, CELL_HARMFUL);
    }
    return sides;
}

static bool is_free_edge(const Site *site, Point at, int least_closed) {
    return site_is_bare(site, at) && site_room(site, at)->kind != ROOM_WALLED &&
           closed_sides(site, at) >= least_closed;
}

static void set_lamps(Site *site) {
    uint8_t *lit = memory_alloc(site->grid.width * site->grid.height, 1);
    EACH_POINT (at, site_bounds(site))
        if (gives_light(site, at))
            mark_lit(site, lit, at);
    for (int least_closed = 2; least_closed > 0; least_closed--)
        EACH (const Point, at, site->floor_cells)
            if (!lit[grid_index(&site->grid, *at)] && is_free_edge(site, *at, least_closed) &&
                cell_try_paint(site, *at, weighted_pick(site->theme->lamps, site->rng)))
                mark_lit(site, lit, *at);
    free(lit);
}

static void heap_clutter(Site *site, Point corner) {
    TerrainRef kind = weighted_pick(site->theme->clutter, site->rng);
    if (!cell_try_paint(site, corner, kind))
        return;
    for (int side = 0; side < 4; side++) {
        Point at = point_add(corner, DIRECTIONS[side]);
        if (is_free_edge(site, at, 1) && rng_percent(site->rng, HEAP_SPREAD_PERCENT))
            cell_try_paint(site, at, side % 2 ? kind : weighted_pick(site->theme->clutter, site->rng));
    }
}

void furnish_site(Site *site) {
    if (!site->style)
        return;
    if (site->theme->lamps.count)
        set_lamps(site);
    // Ragged ground has many more corners than square rooms do.
    int percent = site->style->erodes_walls ? HEAP_PERCENT / 4 : HEAP_PERCENT;
    EACH (const Point, at, site->floor_cells)
        if (site->theme->clutter.count && site_room(site, *at)->kind == ROOM_GENERATED &&
            is_free_edge(site, *at, 2) && rng_percent(site->rng, percent))
            heap_clutter(site, *at);
}
