#include "rules/map/route.h"

#include "rules/items/pouches.h"
#include "rules/map/fences.h"
#include "rules/map/perception.h"
#include "rules/map/terrain.h"

#include <string.h>

bool route_avoids_paint(const World *world) {
    return !scene_cell(&world->shown, world_hero(world)->at)->danger_at;
}

// The remembered map with strangers and painted cells marked. The caller frees `cells`.
static Grid route_grid(const World *world) {
    const Level *level = &world->level;
    int area = level->width * level->height;
    Grid grid = {level->width, level->height,
                 memcpy(memory_alloc_unset(area, 1), level->known.cells, (size_t)area)};
    EACH (const ActorView, actor, world->shown.actors)
        if (!side_is_heros(actor->side))
            grid.cells[grid_index(&grid, actor->at)] |= CELL_BARRIER;
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    fences_close(&viewer, world_hero(world), &grid);
    bool avoids_paint = route_avoids_paint(world);
    EACH (const int, index, world->cache.threatened)
        if (world->cache.visible[*index] && avoids_paint)
            grid.cells[*index] |= CELL_HARMFUL;
    return grid;
}

int route_find(const World *world, Point to, Point *steps, int capacity) {
    Point at = world_hero(world)->at;
    if (!level_inside(&world->level, to) || grid_has(&world->level.known, to, CELL_UNKNOWN))
        return 0;
    Grid grid = route_grid(world);
    DistanceMap map = {0};
    path_flood(&map, &grid, (Flood){&to, 1, ROUTE_BLOCKED, .goal = &at});
    int count = 0;
    for (bool reached = path_distance(&map, at) != PATH_UNREACHED;
         reached && count < capacity && !point_equal(at, to);) {
        at = path_step(&map, at);
        steps[count++] = at;
    }
    path_free(&map);
    free(grid.cells);
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    bool stops_short = count && point_equal(at, to) && !viewer_creature_at(&viewer, to) &&
                       fences_bar_step(&viewer, world_hero(world), to);
    return count - stops_short;
}

static bool holds_loot_to_take(const World *world, Point at) {
    InventoryHandle pile = level_pile(&world->level, at);
    for (int i = 0; i < inventory_size(&world->items, pile); i++) {
        const Item *item = inventory_at(&world->items, pile, i);
        if (!item->dropped && !item->passed && !pouches_refusal(world, item->def))
            return true;
    }
    return !perception_in_view(world, at) &&
           inventory_size(&world->items, pile) == 0; // gone, unknown to the hero
}

bool route_is_worth_exploring(const World *world, Point at) {
    const Level *level = &world->level;
    const RememberedCell *seen = level_remembered(level, at);
    const TerrainDef *prop = content_terrain(world->content, seen->prop);
    if ((prop->loot || prop->key) && prop->opens_to)
        return !prop->choice && !terrain_is_locked(world, seen->prop, at);
    if (grid_has(&level->known, at, CELL_BARRIER | CELL_STAIRS))
        return false;
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (grid_has(&level->known, point_add(at, DIRECTIONS[side]), CELL_UNKNOWN))
            return true;
    return seen->loot && holds_loot_to_take(world, at);
}

// A container is reached from a neighbour.
static int steps_to_reach(const World *world, const DistanceMap *map, Point at) {
    int steps = path_distance(map, at);
    if (steps != PATH_UNREACHED || !grid_has(&world->level.known, at, CELL_BARRIER) ||
        !level_remembered(&world->level, at)->prop)
        return steps;
    for (int side = 0; side < DIRECTION_COUNT; side++)
        steps = int_min(steps, path_distance(map, point_add(at, DIRECTIONS[side])) + 1);
    return steps;
}

static bool find_within(const World *world, const Grid *grid, DistanceMap *map, int limit, Point *goal) {
    const Level *level = &world->level;
    Point hero_at = world_hero(world)->at;
    path_flood_on(map, NULL, limit);
    int best = limit + 1;
    Rect box = level_around(level, hero_at, int_min(limit, MAX_FLOOR_SIDE));
    EACH_POINT (at, box) {
        if (grid_has(grid, at, CELL_UNKNOWN) || point_steps(at, hero_at) >= best || !level_inside(level, at))
            continue;
        int steps = steps_to_reach(world, map, at);
        if (steps > 0 && steps < best && route_is_worth_exploring(world, at)) {
            best = steps;
            *goal = at;
        }
    }
    return best <= limit;
}

// The goal is mostly a few steps away, and then the rest of the floor need not be searched.
static bool find_nearest(const World *world, const Grid *grid, unsigned blocked, Point *goal) {
    enum { NEAR = 5, MIDDLING = 12 };
    DistanceMap map = {0};
    path_flood(&map, grid, (Flood){&world_hero(world)->at, 1, blocked, .limit = NEAR});
    bool found = find_within(world, grid, &map, NEAR, goal) ||
                 find_within(world, grid, &map, MIDDLING, goal) ||
                 find_within(world, grid, &map, PATH_UNREACHED - 1, goal);
    path_free(&map);
    return found;
}

Refusal route_explore_goal(const World *world, Point *goal) {
    Grid grid = route_grid(world);
    bool found = find_nearest(world, &grid, ROUTE_BLOCKED, goal);
    free(grid.cells);
    if (found)
        return REFUSAL_NONE;
    return find_nearest(world, &world->level.known, CELL_BARRIER | CELL_STAIRS, goal) ? REFUSAL_NO_ROUTE
                                                                                      : REFUSAL_EXPLORED;
}

bool route_still_ground(const World *world, Point *found) {
    enum { FURTHEST = 4 };
    Point hero_at = world_hero(world)->at;
    Grid grid = route_grid(world);
    DistanceMap map = {0};
    path_flood(&map, &grid, (Flood){&hero_at, 1, ROUTE_BLOCKED | CELL_SOLID, .limit = FURTHEST});
    int least = PATH_UNREACHED;
    Rect box = level_around(&world->level, hero_at, FURTHEST);
    EACH_POINT (at, box) {
        if (path_distance(&map, at) >= least ||
            content_terrain(world->content, level_remembered(&world->level, at)->ground)->carries)
            continue;
        least = path_distance(&map, at);
        *found = at;
    }
    path_free(&map);
    free(grid.cells);
    return least != PATH_UNREACHED && least > 0;
}
