// The last word on a floor: everything that matters can be walked to.
#include "dungeon/stages.h"

static bool can_approach(const DistanceMap *map, Point at) {
    return path_distance(map, at) != PATH_UNREACHED || !point_equal(path_step(map, at), at);
}

static bool check_no_pockets(Site *site) {
    Rect inside = site_inside(site);
    EACH_POINT (at, inside) {
        bool wanted = !grid_has(&site->grid, at, UNSAFE_CELLS);
        bool usable = content_terrain(site->content, site_prop(site, at))->opens_to != 0;
        if ((wanted && path_distance(&site->from_entry, at) == PATH_UNREACHED) ||
            (usable && !can_approach(&site->from_entry, at)))
            return site_fail(site, "part of a room is cut off");
    }
    return true;
}

// Loot may be drawn behind traps, but the way down and those whom the hero must meet may not.
static bool check_placements(Site *site, const DistanceMap *unharmed) {
    EACH (const Placement, placement, site->blueprint->placements) {
        bool speaker = placement->kind == KIND_MONSTER &&
                       content_monster(site->content, placement->ref)->side != SIDE_HOSTILE;
        bool boss = placement->kind == KIND_MONSTER && placement->ref == site->blueprint->boss;
        if (placement->kind != KIND_ITEM && !speaker && !boss)
            continue;
        if (!can_approach(placement->kind == KIND_ITEM ? &site->from_entry : unharmed, placement->at))
            return site_fail(site, "'%s' at %d,%d cannot be reached",
                             content_head(site->content, placement->kind, placement->ref)->id,
                             placement->at.x, placement->at.y);
    }
    return true;
}

bool verify_site(Site *site) {
    const Blueprint *blueprint = site->blueprint;
    const Flood walk = {&blueprint->entry, 1, UNSAFE_CELLS};
    path_flood(&site->from_entry, &site->grid, walk);
    // A whole floor drawn by hand may have scenery that is out of reach.
    if (site->floor->drawing.rows.count == 0 && !check_no_pockets(site))
        return false;
    EACH (const Placement, placement, blueprint->placements)
        if (site_marked(site, placement->at, MARK_BLOCKED))
            site->grid.cells[grid_index(&site->grid, placement->at)] |= CELL_HARMFUL;
    path_flood(&site->scratch, &site->grid, walk);
    if (blueprint->has_exit && !can_approach(&site->scratch, blueprint->exit))
        return site_fail(site, "the stairs down cannot be reached unharmed");
    return check_placements(site, &site->scratch);
}
