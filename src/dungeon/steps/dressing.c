// Decorates whatever the layout left bare: clues beside secret doors, patches of terrain, and scattered
// decals.
#include "dungeon/cell_search.h"
#include "dungeon/steps/build_steps.h"
#include "dungeon/steps/furnish.h"

enum { PATCH_RAGGEDNESS = 8, PATCH_TRIES = 10 };

// One roll serves the whole list, so each amount is the percentage of cells that get that terrain.
static TerrainRef roll_scatter(Site *site, RefAmountList scatter) {
    int roll = rng_below(site->rng, 100);
    EACH (const RefAmount, entry, scatter) {
        roll -= entry->amount;
        if (roll < 0)
            return entry->ref;
    }
    return 0;
}

static bool is_wall(const Site *site, Point at, int across, int down) {
    return site_marked(site, (Point){at.x + across, at.y + down}, MARK_WALL);
}

static void dress_floor(Site *site, Point at) {
    bool in_corner = is_wall(site, at, 0, -1) && is_wall(site, at, -1, 0);
    TerrainRef terrain = in_corner ? roll_scatter(site, site->theme->corner_scatter) : 0;
    if (!terrain && site->blueprint->twist)
        terrain = roll_scatter(site, site_twist(site)->scatter);
    cell_try_paint(site, at, terrain ? terrain : roll_scatter(site, site->theme->scatter));
}

static void lay_clues(Site *site, Point secret) {
    for (int side = 0; side < 4; side++) {
        Point at = point_add(secret, DIRECTIONS[side]);
        if (path_distance(&site->from_entry, at) == PATH_UNREACHED ||
            site_prop_def(site, at)->look == LOOK_PROP || site_marked(site, at, MARK_TAKEN))
            continue;
        site_paint(site, at, site_prop_def(site, secret)->clue);
        site_mark(site, at, MARK_TAKEN);
    }
}

static bool takes_patch(const Site *site, Point at) {
    return site_is_bare(site, at) && !rect_contains(site->blueprint->arena, at);
}

// Spreads from a cell, nearly always to the nearest bare neighbour, so that it comes out round but ragged.
static void grow_patch(Site *site, const Patch *patch, Point centre) {
    VEC(Point) edge = {0};
    VEC_PUSH(edge, centre);
    for (int left = patch->cells; left > 0 && edge.count > 0;) {
        int next = rng_below(site->rng, int_min(edge.count, PATCH_RAGGEDNESS));
        Point at = edge.items[next];
        REMOVE_AT(edge, next);
        if (!takes_patch(site, at) || !cell_try_paint(site, at, patch->terrain))
            continue;
        if (!site_prop(site, at) && rng_percent(site->rng, patch->topping_percent))
            cell_try_paint(site, at, patch->topping);
        left--;
        for (int side = 0; side < 4; side++)
            VEC_PUSH(edge, point_add(at, DIRECTIONS[side]));
    }
    VEC_FREE(edge);
}

static void grow_patches(Site *site, PatchList patches) {
    EACH (const Patch, patch, patches)
        for (int grown = 0, tries = 0;
             grown < patch->count && tries < PATCH_TRIES * patch->count && site->floor_cells.count; tries++) {
            Point centre = site->floor_cells.items[rng_below(site->rng, site->floor_cells.count)];
            // The layout's own ground is the barest, so it is tried twice as often.
            if (!takes_patch(site, centre) ||
                (site_room(site, centre)->kind != ROOM_GENERATED && rng_percent(site->rng, 50)))
                continue;
            grow_patch(site, patch, centre);
            grown++;
        }
}

bool build_dressing(Site *site) {
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (site_prop_def(site, at)->secret)
            lay_clues(site, at);
    furnish_site(site);
    grow_patches(site, site_twist(site)->patches);
    grow_patches(site, site->theme->patches);
    EACH_POINT (at, inside) {
        if (site_prop(site, at) || site_marked(site, at, MARK_TAKEN | MARK_SPOT))
            continue;
        if (site_ground(site, at) == site->theme->floor)
            dress_floor(site, at);
        else if (site_ground(site, at) == site->theme->wall && !is_wall(site, at, 0, 1))
            site_paint(site, at, roll_scatter(site, site->theme->wall_scatter));
    }
    return true;
}
