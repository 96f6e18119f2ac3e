#include "base/sight.h"
#include "content/routes.h"
#include "support/built.h"

static bool can_reach(const DistanceMap *map, Point at) {
    return path_distance(map, path_step(map, at)) < PATH_UNREACHED;
}

// A flood over the terrain alone, with locks and secrets open and arena gates as `gates` says.
static DistanceMap flood_opened(const Built *built, Point from, uint8_t gates) {
    Grid grid = {built->plan.width, built->plan.height,
                 memory_alloc(built->plan.width * built->plan.height, 1)};
    EACH_POINT (at, built_bounds(built)) {
        int index = grid_index(&grid, at);
        const TerrainDef *prop = built_prop(built, at);
        unsigned flags = content_terrain_flags(built->content, built->plan.ground[index]) |
                         content_terrain_flags(built->content, built->plan.props[index]);
        if (prop->seals_to || built_ground(built, at)->seals_to)
            flags = gates;
        grid.cells[index] = prop->key || prop->secret ? 0 : (uint8_t)flags;
    }
    DistanceMap map = {0};
    path_flood(&map, &grid, (Flood){&from, 1, UNSAFE});
    free(grid.cells);
    return map;
}

static void check_stairs(const Built *built) {
    int stairs[STAIRS_WAYSTONE + 1] = {0};
    EACH_POINT (at, built_bounds(built)) {
        if (routes_exit_by(built->def, built->plan.props[grid_index(&built->grid, at)]))
            continue; // a side way may lie behind a lock
        stairs[built_prop(built, at)->stairs]++;
        EXPECT(built, !built_prop(built, at)->stairs || can_reach(&built->walk, at));
    }
    bool first = built->def->depth == 0 && built->def->is_usual;
    bool last = built->def->wins;
    EXPECT(built,
           stairs[STAIRS_UP] == !first && stairs[STAIRS_DOWN] == !last && built->plan.has_exit == !last);
    EXPECT(built, first || built_prop(built, built->plan.entry)->stairs == STAIRS_UP);
    EXPECT(built, last || built_prop(built, built->plan.exit)->stairs == STAIRS_DOWN);
}

static int count_in_reach(const Built *built, ItemRef item) {
    int count = 0;
    EACH (const Placement, thing, built->plan.placements)
        count += thing->kind == KIND_ITEM && thing->ref == item && can_reach(&built->walk, thing->at)
                     ? thing->count
                     : 0;
    return count;
}

static bool has_clue(const Built *built, Point secret) {
    for (int side = 0; side < 4; side++)
        if (built->plan.props[grid_index(&built->grid, point_add(secret, DIRECTIONS[side]))] ==
            built_prop(built, secret)->clue)
            return true;
    return false;
}

static void check_cells(const Built *built, const DistanceMap *opened) {
    Rect inside = {1, 1, built->plan.width - 2, built->plan.height - 2};
    int locks = 0;
    EACH_POINT (at, built_bounds(built)) {
        const TerrainDef *prop = built_prop(built, at);
        EXPECT(built, rect_contains(inside, at) || grid_has(&built->grid, at, CELL_BARRIER));
        EXPECT(built, grid_has(&built->grid, at, UNSAFE) || path_distance(opened, at) < PATH_UNREACHED);
        EXPECT(built, !prop->opens_to || can_reach(opened, at));
        EXPECT(built, !prop->key || count_in_reach(built, prop->key) >= ++locks);
        EXPECT(built, !prop->secret || !can_reach(&built->walk, at) || has_clue(built, at));
    }
}

static bool is_at_home(const Built *built, const CreatureDef *creature, Point at) {
    EACH (const TerrainRef, terrain, creature->native)
        if (content_terrain(built->content, *terrain) == built_ground(built, at) ||
            content_terrain(built->content, *terrain) == built_prop(built, at))
            return true;
    return false;
}

static void check_monster(const Built *built, const Placement *monster, const DistanceMap *opened) {
    const CreatureDef *creature = content_monster(built->content, monster->ref);
    bool at_home = is_at_home(built, creature, monster->at);
    EXPECT(built, !grid_has(&built->grid, monster->at, CELL_SOLID | CELL_STAIRS));
    EXPECT(built, at_home || creature->stats[STAT_FLYING] ||
                      (!grid_has(&built->grid, monster->at, CELL_HARMFUL) && can_reach(opened, monster->at)));
    EXPECT(built, at_home || !creature->confined);
    EXPECT(built, !point_equal(monster->at, built->plan.entry));
    if (creature->side == SIDE_HOSTILE && monster->ref != built->plan.boss)
        EXPECT(built, !sight_clear(&built->grid, built->plan.entry, monster->at));
    EACH (const Placement, other, built->plan.placements)
        EXPECT(built,
               other == monster || other->kind != KIND_MONSTER || !point_equal(other->at, monster->at));
}

// The gates, if there are any, shut in exactly the arena, and bar the way down.
static void check_boss(const Built *built) {
    Point boss = built_find(built, content_monster(built->content, built->plan.boss)->head.id);
    EXPECT(built, built_count(built, KIND_MONSTER, built->plan.boss) == 1);
    EXPECT(built, can_reach(&built->walk, boss) && rect_contains(built->plan.arena, boss));
    EXPECT(built, built->plan.plain || !sight_clear(&built->grid, built->plan.entry, boss));
    DistanceMap shut_in = flood_opened(built, boss, CELL_BARRIER);
    DistanceMap shut_out = flood_opened(built, built->plan.entry, CELL_BARRIER);
    if (!built->plan.plain && content_theme(built->content, built->plan.theme)->arenas.count) {
        EACH_POINT (at, built_bounds(built)) {
            bool inside = rect_contains(built->plan.arena, at);
            EXPECT(built, path_distance(inside ? &shut_out : &shut_in, at) == PATH_UNREACHED);
            EXPECT(built, !built_prop(built, at)->stairs || point_equal(at, built->plan.entry) ||
                              !can_reach(&shut_out, at));
        }
    }
    path_free(&shut_in);
    path_free(&shut_out);
}

static void check_promises(const Built *built) {
    EACH (const RefAmount, resident, built->def->residents) {
        int count = built_count(built, KIND_MONSTER, resident->ref);
        EXPECT(built, count == 1 || (count == 0 && resident->amount < 100));
        EXPECT(built,
               !count ||
                   can_reach(&built->walk,
                             built_find(built, content_monster(built->content, resident->ref)->head.id)));
    }
    EACH (const MonsterRef, unique, built->def->uniques)
        EXPECT(built, built_count(built, KIND_MONSTER, *unique) == 1);
    EACH (const RefAmount, stack, built->def->items)
        EXPECT(built, count_in_reach(built, stack->ref) >= stack->amount);
}

void built_check(const Built *built) {
    DistanceMap opened = flood_opened(built, built->plan.entry, 0);
    check_stairs(built);
    check_cells(built, &opened);
    EACH (const Placement, thing, built->plan.placements) {
        EXPECT(built, thing->kind != KIND_ITEM || can_reach(&opened, thing->at));
        if (thing->kind == KIND_MONSTER)
            check_monster(built, thing, &opened);
    }
    if (built->plan.boss)
        check_boss(built);
    check_promises(built);
    path_free(&opened);
}
