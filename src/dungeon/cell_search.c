#include "dungeon/cell_search.h"

#include "base/sight.h"

enum { SHORE = 2 }; // a confined monster starts this near to where the hero can walk

static bool is_clear(const Site *site, Point at) {
    if (grid_has(&site->grid, at, CELL_SOLID | CELL_OPAQUE | UNSAFE_CELLS))
        return false;
    if (content_terrain(site->content, site_ground(site, at))->carries)
        return false; // what is put there would ride off, or jam the belt
    if (content_terrain(site->content, site_prop(site, (Point){at.x, at.y + 1}))->top)
        return false; // the tall prop to the south would hide it
    TerrainRef ref = site_prop(site, at);
    const TerrainDef *prop = content_terrain(site->content, ref);
    return !ref || (prop->look == LOOK_DECAL && !prop->charges && !prop->seals_to && !prop->light.radius);
}

void cell_search_refresh(Site *site) {
    if (site->entry_chosen)
        path_flood(&site->from_entry, &site->grid, (Flood){&site->blueprint->entry, 1, UNSAFE_CELLS});
    site->floor_cells.count = 0;
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (!site_marked(site, at, MARK_WALL | MARK_PASSAGE | MARK_TAKEN) && is_clear(site, at) &&
            (!site->entry_chosen || path_distance(&site->from_entry, at) != PATH_UNREACHED))
            VEC_PUSH(site->floor_cells, at);
}

bool cell_search_best(Site *site, CellSearch search, Point *found) {
    return cell_search_best_among(site, &site->floor_cells, search, found);
}

bool cell_search_best_among(Site *site, const PointVec *cells, CellSearch search, Point *found) {
    int best = RATING_REFUSED;
    EACH (const Point, at, *cells) {
        if (site_marked(site, *at, MARK_TAKEN))
            continue;
        int rating = search.rate(site, *at, search.context);
        if (rating == RATING_REFUSED || rating + search.jitter <= best)
            continue;
        rating += rng_between(site->rng, 0, search.jitter);
        if (rating > best && (!search.blocks || cell_can_be_blocked(site, *at))) {
            best = rating;
            *found = *at;
        }
    }
    return best != RATING_REFUSED;
}

static bool is_by_shore(const Site *site, Point at) {
    Rect around = rect_around(at, SHORE, site->grid.width, site->grid.height);
    EACH_POINT (near, around)
        if (path_distance(&site->from_entry, near) != PATH_UNREACHED && sight_clear(&site->grid, at, near))
            return true;
    return false;
}

// A confined monster's terrain may be where nobody else can stand, so it has a list of cells of its own.
bool cell_search_for_monster(Site *site, MonsterRef monster, CellSearch search, Point *found) {
    const CreatureDef *creature = content_monster(site->content, monster);
    if (!creature->confined)
        return cell_search_best(site, search, found);
    PointVec habitat = {0};
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (site_is_native(site, creature, at) && !grid_has(&site->grid, at, CELL_SOLID | CELL_STAIRS) &&
            search.rate(site, at, search.context) != RATING_REFUSED && is_by_shore(site, at))
            VEC_PUSH(habitat, at);
    bool has_one = cell_search_best_among(site, &habitat, search, found);
    VEC_FREE(habitat);
    return has_one;
}

static bool is_open(const Site *site, Point at) {
    return !grid_has(&site->grid, at, CELL_SOLID | UNSAFE_CELLS) && !site_marked(site, at, MARK_BLOCKED);
}

// Stairs, doors, chests and speakers may have no other cell to be approached from.
static bool needs_access(const Site *site, Point at) {
    return grid_has(&site->grid, at, CELL_STAIRS) || site_marked(site, at, MARK_BLOCKED) ||
           content_terrain(site->content, site_prop(site, at))->opens_to;
}

bool cell_can_be_blocked(const Site *site, Point at) {
    static const Point RING[DIRECTION_COUNT] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                                {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};
    int open = 0;
    int gaps = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point here = point_add(at, RING[i]);
        if (needs_access(site, here))
            return false;
        open += is_open(site, here);
        gaps += is_open(site, here) && !is_open(site, point_add(at, RING[(i + 1) % DIRECTION_COUNT]));
    }
    return open > 0 && gaps <= 1;
}

bool cell_try_paint(Site *site, Point at, TerrainRef terrain) {
    if (!terrain)
        return false;
    if (content_terrain_flags(site->content, terrain) & (CELL_SOLID | UNSAFE_CELLS)) {
        if (site_marked(site, at, MARK_PASSAGE | MARK_TAKEN | MARK_SPOT) || !cell_can_be_blocked(site, at))
            return false;
        site_mark(site, at, MARK_TAKEN);
    }
    site_paint(site, at, terrain);
    site_add_loot(site, at, content_terrain(site->content, terrain)->loot);
    return true;
}

bool cell_can_be_approached(const DistanceMap *map, Point at) {
    return path_distance(map, at) != PATH_UNREACHED || !point_equal(path_step(map, at), at);
}
