#include "base/sight.h"
#include "support/fixtures.h"

#include <string.h>

enum { WALL = CELL_SOLID | CELL_OPAQUE, WIDTH = 23, HEIGHT = 17, CELLS = WIDTH * HEIGHT, FAR = 100 };

static bool is_wall(const Grid *grid, Point at) {
    return (grid->cells[grid_index(grid, at)] & WALL) == WALL;
}

static void expect_field_matches_lines(const Grid *grid, Point eye, int radius) {
    uint8_t visible[CELLS] = {0};
    sight_field(grid, eye, radius, visible);
    Rect bounds = {0, 0, grid->width, grid->height};
    EACH_POINT (at, bounds) {
        bool clear = sight_clear(grid, eye, at);
        bool in_range = point_within(eye, at, radius);
        bool shown = visible[grid_index(grid, at)];
        bool generous = is_wall(grid, at) && in_range && shown;
        if (clear != sight_clear(grid, at, eye) || (shown != (clear && in_range) && !generous))
            fail_msg("from %d,%d to %d,%d: field %d, line %d", eye.x, eye.y, at.x, at.y, shown, clear);
    }
}

static void every_small_map_agrees_with_lines(void **state) {
    (void)state;
    uint8_t cells[15];
    Grid grid = {5, 3, cells};
    for (unsigned pattern = 0; pattern < 1U << COUNT_OF(cells); pattern++) {
        for (int i = 0; i < COUNT_OF(cells); i++)
            cells[i] = pattern >> i & 1 ? CELL_OPAQUE : 0;
        expect_field_matches_lines(&grid, (Point){0, 0}, FAR);
        expect_field_matches_lines(&grid, (Point){4, 1}, FAR);
    }
}

static void random_maps_agree_with_lines(void **state) {
    (void)state;
    static const uint8_t OBSTACLES[] = {WALL, WALL, CELL_OPAQUE, CELL_SOLID};
    uint8_t cells[CELLS];
    Grid grid = {WIDTH, HEIGHT, cells};
    Rng rng = rng_stream(1, "sight");
    for (int map = 0; map < 2000; map++) {
        for (int i = 0; i < CELLS; i++)
            cells[i] = rng_percent(&rng, map % 50) ? OBSTACLES[rng_below(&rng, COUNT_OF(OBSTACLES))] : 0;
        int eye = rng_below(&rng, CELLS);
        expect_field_matches_lines(&grid, (Point){eye % WIDTH, eye / WIDTH}, map % 29);
    }
}

static void a_room_shows_its_whole_outline_and_no_more(void **state) {
    (void)state;
    uint8_t cells[CELLS];
    Grid grid = {WIDTH, HEIGHT, cells};
    Rect room = {3, 3, 17, 4};
    Rect outline = {2, 2, 19, 6};
    Rect bounds = {0, 0, WIDTH, HEIGHT};
    EACH_POINT (at, bounds)
        cells[grid_index(&grid, at)] = rect_contains(room, at) ? 0 : WALL;
    EACH_POINT (eye, room) {
        uint8_t visible[CELLS] = {0};
        sight_field(&grid, eye, FAR, visible);
        EACH_POINT (at, bounds)
            assert_int_equal(visible[grid_index(&grid, at)], rect_contains(outline, at));
    }
}

static void a_line_between_two_cells_takes_the_open_one(void **state) {
    (void)state;
    uint8_t cells[6] = {0};
    Grid grid = {3, 2, cells};
    Point from = {0, 0};
    Point to = {2, 1};
    for (int shut = 0; shut < 2; shut++) {
        memset(cells, 0, sizeof cells);
        cells[grid_index(&grid, (Point){1, shut})] = WALL;
        assert_true(point_equal(sight_line_cell(&grid, from, to, 1), (Point){1, 1 - shut}));
        assert_true(sight_clear(&grid, from, to));
    }
    cells[1] = WALL;
    assert_false(sight_clear(&grid, from, to));
    assert_true(point_equal(sight_line_cell(&grid, from, to, 6), (Point){6, 3}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_map_agrees_with_lines),
        cmocka_unit_test(random_maps_agree_with_lines),
        cmocka_unit_test(a_room_shows_its_whole_outline_and_no_more),
        cmocka_unit_test(a_line_between_two_cells_takes_the_open_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
