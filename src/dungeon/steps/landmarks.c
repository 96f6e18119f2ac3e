// Places the stairs, the boss with its arena and waystone, and the residents.
#include "dungeon/cell_search.h"
#include "dungeon/steps/build_steps.h"

// Bonuses to a cell's rating, in which one point is a step of distance.
enum { SPOT_WORTH = 12, BARE_WORTH = 6, OWN_ROOM_WORTH = 1000 };
// No group starts this near a resident, even in the next room.
enum { RESIDENT_CLEARANCE = 2 };

static int merit(const Site *site, Point at) {
    return (site_marked(site, at, MARK_SPOT) ? SPOT_WORTH : 0) +
           (site_ground(site, at) == site->theme->floor ? BARE_WORTH : 0);
}

static int rate_for_entry(const Site *site, Point at, const void *context) {
    (void)context;
    return merit(site, at) + (site_room(site, at) == &site->rooms.items[site->entry_room]) * OWN_ROOM_WORTH;
}

static int rate_far(const Site *site, Point at, const void *context) {
    (void)context;
    bool by_boss =
        site->blueprint->boss && site->boss_chosen && site_room(site, at) == site_room(site, site->boss_at);
    return merit(site, at) + path_distance(&site->from_entry, at) + by_boss * OWN_ROOM_WORTH;
}

// Finds a cell for the entry, the exit or the boss, unless a drawing has already chosen one.
static bool choose_landmark_cell(Site *site, CellSearch search, Point *landmark, bool *chosen) {
    if (*chosen)
        return true;
    cell_search_refresh(site);
    *chosen = cell_search_best(site, search, landmark);
    if (*chosen)
        site_mark(site, *landmark, MARK_TAKEN);
    return *chosen;
}

// Cells for both stairs are always set aside, so a floor keeps its shape when others are added around it.
static bool place_stairs(Site *site) {
    Blueprint *blueprint = site->blueprint;
    if (!choose_landmark_cell(site, (CellSearch){rate_for_entry, NULL, 3, true}, &blueprint->entry,
                              &site->entry_chosen))
        return site_fail(site, "there is no place to start");
    site_paint(site, blueprint->entry, site->theme->stairs_up);
    if (choose_landmark_cell(site, (CellSearch){rate_far, NULL, 3, true}, &blueprint->exit,
                             &site->exit_chosen))
        site_paint(site, blueprint->exit, site->theme->stairs_down);
    else if (blueprint->has_exit)
        return site_fail(site, "there is no place for the stairs down");
    return true;
}

static bool is_gateway(const Site *site, Point at) {
    return content_terrain(site->content, site_ground(site, at))->seals_to ||
           content_terrain(site->content, site_prop(site, at))->seals_to;
}

// The box around the part of the boss's room that its gates would shut in.
static Rect find_arena(Site *site) {
    Grid shut = {site->grid.width, site->grid.height, memory_alloc(site->grid.width * site->grid.height, 1)};
    const Room *room = site_room(site, site->boss_at);
    EACH_POINT (at, site_bounds(site))
        shut.cells[grid_index(&shut, at)] =
            site_room(site, at) != room || is_gateway(site, at) ? CELL_SOLID : 0;
    path_flood(&site->scratch, &shut, (Flood){&site->boss_at, 1, CELL_SOLID});
    free(shut.cells);
    Point least = site->boss_at;
    Point most = site->boss_at;
    EACH_POINT (at, room->bounds) {
        if (path_distance(&site->scratch, at) == PATH_UNREACHED)
            continue;
        least = (Point){int_min(least.x, at.x), int_min(least.y, at.y)};
        most = (Point){int_max(most.x, at.x), int_max(most.y, at.y)};
    }
    return (Rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

// The game knows the arena only by its box, so a hero anywhere in the box must be within the gates.
static bool arena_fills_its_box(const Site *site) {
    EACH_POINT (at, site->blueprint->arena)
        if (!grid_has(&site->grid, at, UNSAFE_CELLS) && !is_gateway(site, at) &&
            path_distance(&site->scratch, at) == PATH_UNREACHED)
            return false;
    return true;
}

static int rate_for_waystone(const Site *site, Point at, const void *context) {
    (void)site;
    int steps = path_distance(context, at);
    return steps == PATH_UNREACHED ? RATING_REFUSED : -steps;
}

// Puts a waystone near the stairs down, unless one is drawn or there is no room for it.
static void place_waystone(Site *site) {
    EACH_POINT (at, site_bounds(site))
        if (site_prop_def(site, at)->stairs == STAIRS_WAYSTONE)
            return;
    cell_search_refresh(site);
    path_flood(&site->scratch, &site->grid, (Flood){&site->blueprint->exit, 1, UNSAFE_CELLS});
    Point at;
    if (!cell_search_best(site, (CellSearch){rate_for_waystone, &site->scratch, 0, true}, &at))
        return;
    site_paint(site, at, site->theme->waystone);
    site_mark(site, at, MARK_TAKEN);
}

static bool place_boss(Site *site) {
    if (!choose_landmark_cell(site, (CellSearch){rate_far, NULL, 3, false}, &site->boss_at,
                              &site->boss_chosen))
        return site_fail(site, "there is no place for the boss");
    site_add_monster(site, site->boss_at, site->blueprint->boss);
    site->blueprint->arena = find_arena(site);
    if (!arena_fills_its_box(site))
        return site_fail(site, "ground outside the arena's gates lies within the box around it");
    if (site->blueprint->has_exit)
        place_waystone(site);
    return true;
}

static bool has_company(const Site *site, Point at) {
    EACH (const Placement, other, site->blueprint->placements)
        if (other->kind == KIND_MONSTER && point_steps(other->at, at) <= RESIDENT_CLEARANCE)
            return true;
    return site_room(site, at)->monsters > 0;
}

// A resident is best placed early on the way down, in a room with no monster and no sigil.
static int rate_for_resident(const Site *site, Point at, const void *context) {
    const DistanceMap *from_exit = context;
    const Room *room = site_room(site, at);
    int unfit = has_company(site, at) + (room->sigils > 0) +
                (room == site_room(site, site->blueprint->entry)) +
                2 * rect_contains(site->blueprint->arena, at);
    int steps = path_distance(&site->from_entry, at);
    unfit += steps + RESIDENT_CLEARANCE >=
             path_distance(&site->from_entry, path_step(&site->from_entry, site->blueprint->exit));
    int walk = 3 * steps + 2 * path_distance(from_exit, at);
    return 2 * merit(site, at) - walk - unfit * OWN_ROOM_WORTH;
}

static bool place_residents(Site *site) {
    EACH (const RefAmount, resident, site->floor->residents) {
        const DefHead *head = &content_monster(site->content, resident->ref)->head;
        if (!site_includes(site, head, resident->amount))
            continue;
        Point at;
        path_flood(&site->scratch, &site->grid,
                   (Flood){&site->blueprint->exit, site->exit_chosen, UNSAFE_CELLS});
        if (!cell_search_best(site, (CellSearch){rate_for_resident, &site->scratch, 6, true}, &at))
            return site_fail(site, "there is no place for '%s'", head->id);
        site_add_monster(site, at, resident->ref);
        Rect around = rect_around(at, RESIDENT_CLEARANCE, site->grid.width, site->grid.height);
        EACH_POINT (near, around)
            site_mark(site, near, MARK_NO_GROUPS);
    }
    return true;
}

bool build_landmarks(Site *site) {
    if (!place_stairs(site) || (site->blueprint->boss && !place_boss(site)))
        return false;
    cell_search_refresh(site);
    return place_residents(site);
}
