#include "base/path.h"
#include "support/fixtures.h"

enum { SIDE = 16, CELLS = SIDE * SIDE };

static Point random_point(Rng *rng, const Grid *grid) {
    int index = rng_below(rng, grid->width * grid->height);
    return (Point){index % grid->width, index / grid->width};
}

// Lowers every distance until none changes: too slow to use, but plainly right.
static void relax(const Grid *grid, Flood flood, int *distances) {
    Rect inside = {1, 1, grid->width - 2, grid->height - 2};
    for (int i = 0; i < CELLS; i++)
        distances[i] = PATH_UNREACHED;
    for (int i = 0; i < flood.source_count; i++)
        distances[grid_index(grid, flood.sources[i])] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        EACH_POINT (at, inside) {
            int *here = &distances[grid_index(grid, at)];
            for (int i = 0; i < DIRECTION_COUNT && !grid_has(grid, at, flood.blocked); i++) {
                int steps = distances[grid_index(grid, point_add(at, DIRECTIONS[i]))] + 1;
                bool better = steps < *here && (!flood.limit || steps <= flood.limit);
                *here = better ? steps : *here;
                changed |= better;
            }
        }
    }
}

static void expect_matches_relaxing(DistanceMap *map, const Grid *grid, Flood flood) {
    int expected[CELLS];
    relax(grid, flood, expected);
    path_flood(map, grid, flood);
    Rect bounds = {0, 0, grid->width, grid->height};
    EACH_POINT (at, bounds) {
        int distance = expected[grid_index(grid, at)];
        assert_int_equal(path_distance(map, at), distance);
        if (distance != PATH_UNREACHED)
            assert_int_equal(path_distance(map, path_step(map, at)), int_max(0, distance - 1));
    }
}

static void every_small_map_matches_relaxing(void **state) {
    (void)state;
    uint8_t cells[CELLS] = {0};
    Grid grid = {6, 5, cells};
    DistanceMap map = {0};
    for (unsigned pattern = 0; pattern < 1U << 12; pattern++) {
        for (int i = 0; i < 12; i++)
            cells[grid_index(&grid, (Point){1 + i % 4, 1 + i / 4})] = pattern >> i & 1 ? CELL_SOLID : 0;
        expect_matches_relaxing(&map, &grid, (Flood){&(Point){1, 1}, 1, CELL_SOLID});
    }
    path_free(&map);
}

static void one_map_serves_any_size_sources_and_limit(void **state) {
    (void)state;
    uint8_t cells[CELLS];
    DistanceMap map = {0};
    Rng rng = rng_stream(1, "path");
    for (int round = 0; round < 2000; round++) {
        Grid grid = {1 + round % SIDE, 1 + round / 7 % SIDE, cells};
        for (int i = 0; i < CELLS; i++)
            cells[i] = rng_percent(&rng, round % 60) ? CELL_SOLID : CELL_HARMFUL;
        Point sources[3];
        for (int i = 0; i < COUNT_OF(sources); i++)
            sources[i] = random_point(&rng, &grid);
        expect_matches_relaxing(&map, &grid, (Flood){sources, 1 + round % 3, CELL_SOLID, round % 5});
    }
    path_free(&map);
}

static void a_flood_enters_a_blocked_goal_and_stops(void **state) {
    (void)state;
    uint8_t cells[CELLS] = {0};
    Grid grid = {SIDE, SIDE, cells};
    Point goal = {5, 2};
    cells[grid_index(&grid, goal)] = CELL_SOLID;
    DistanceMap map = {0};
    path_flood(&map, &grid, (Flood){&(Point){2, 2}, 1, CELL_SOLID, 0, &goal});
    assert_int_equal(path_distance(&map, goal), 3);
    assert_int_equal(path_distance(&map, (Point){6, 2}), PATH_UNREACHED);
    assert_true(point_equal(path_step(&map, goal), (Point){4, 2}));
    assert_int_equal(path_distance(&map, (Point){-1, 2}), PATH_UNREACHED);
    assert_true(point_equal(path_step(&map, (Point){12, 12}), (Point){12, 12}));
    path_free(&map);
}

static void the_way_from_a_goal_is_a_shortest_one(void **state) {
    (void)state;
    uint8_t cells[CELLS];
    Grid grid = {SIDE, SIDE, cells};
    DistanceMap map = {0};
    Rng rng = rng_stream(1, "goal");
    for (int round = 0; round < 4000; round++) {
        for (int i = 0; i < CELLS; i++)
            cells[i] = rng_percent(&rng, round % 60) ? CELL_SOLID : 0;
        Point sources[2];
        sources[0] = random_point(&rng, &grid);
        sources[1] = random_point(&rng, &grid);
        Point at = random_point(&rng, &grid);
        cells[grid_index(&grid, at)] = 0;
        Flood flood = {sources, 1 + (round % 7 == 0), CELL_SOLID, round % 3 * 6, &at};
        int expected[CELLS];
        relax(&grid, flood, expected);
        path_flood(&map, &grid, flood);
        int left = expected[grid_index(&grid, at)];
        assert_int_equal(path_distance(&map, at), left);
        while (left != PATH_UNREACHED && left > 0) {
            at = path_step(&map, at);
            assert_int_equal(expected[grid_index(&grid, at)], --left);
        }
    }
    path_free(&map);
}

static void a_flood_goes_on_only_as_far_as_it_is_asked(void **state) {
    (void)state;
    uint8_t cells[CELLS];
    Grid grid = {SIDE, SIDE, cells};
    Rect bounds = {0, 0, SIDE, SIDE};
    DistanceMap map = {0};
    Rng rng = rng_stream(1, "on");
    for (int round = 0; round < 500; round++) {
        for (int i = 0; i < CELLS; i++)
            cells[i] = rng_percent(&rng, round % 40) ? CELL_SOLID : 0;
        Point source = random_point(&rng, &grid);
        int whole[CELLS];
        relax(&grid, (Flood){&source, 1, CELL_SOLID}, whole);
        path_flood(&map, &grid, (Flood){&source, 1, CELL_SOLID, .limit = 1});
        for (int asked = 0, reach = 1; asked < 3; asked++) {
            Point until = random_point(&rng, &grid);
            if (whole[grid_index(&grid, until)] == PATH_UNREACHED)
                continue;
            path_flood_on(&map, &until, 0);
            reach = int_max(reach, whole[grid_index(&grid, until)]);
            EACH_POINT (at, bounds) {
                int steps = whole[grid_index(&grid, at)];
                assert_int_equal(path_distance(&map, at), steps <= reach ? steps : PATH_UNREACHED);
            }
        }
    }
    path_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_map_matches_relaxing),
        cmocka_unit_test(one_map_serves_any_size_sources_and_limit),
        cmocka_unit_test(a_flood_enters_a_blocked_goal_and_stops),
        cmocka_unit_test(the_way_from_a_goal_is_a_shortest_one),
        cmocka_unit_test(a_flood_goes_on_only_as_far_as_it_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
