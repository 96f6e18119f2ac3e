// Times sight, distance maps and paths against libtcod, on one 80x50 cave and the same pairs of cells.
#include "base/memory.h"
#include "base/path.h"
#include "base/rng.h"
#include "base/sight.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 80, HEIGHT = 50, CELLS = WIDTH * HEIGHT, RADIUS = 10, PLACES = 512, ROUNDS = 21 };
enum { ROCK = CELL_SOLID | CELL_OPAQUE };

typedef struct {
    uint8_t cells[CELLS], visible[CELLS];
    Grid grid;
    DistanceMap distances;
    Point places[PLACES + 1];
    TCOD_Map *map;
    TCOD_dijkstra_t dijkstra;
    TCOD_path_t path;
} Bench;

typedef void (*Task)(Bench *bench, Point from, Point to);

static void dig_cave(Bench *bench, Rng *rng) {
    const Rect inside = {1, 1, WIDTH - 2, HEIGHT - 2};
    memset(bench->cells, ROCK, CELLS);
    EACH_POINT (at, inside)
        bench->cells[grid_index(&bench->grid, at)] = rng_percent(rng, 42) ? ROCK : 0;
    for (int pass = 0; pass < 4; pass++) {
        uint8_t before[CELLS];
        memcpy(before, bench->cells, CELLS);
        EACH_POINT (at, inside) {
            int rocks = before[grid_index(&bench->grid, at)] != 0;
            for (int i = 0; i < DIRECTION_COUNT; i++)
                rocks += before[grid_index(&bench->grid, point_add(at, DIRECTIONS[i]))] != 0;
            bench->cells[grid_index(&bench->grid, at)] = rocks >= 5 ? ROCK : 0;
        }
    }
}

// All in one cavern, which fills at least a quarter of the map.
static void choose_places(Bench *bench, Rng *rng) {
    VEC(Point) cavern = {0};
    const Rect bounds = {0, 0, WIDTH, HEIGHT};
    for (Point start = {1, HEIGHT / 2}; cavern.count < CELLS / 4; start.x++) {
        cavern.count = 0;
        path_flood(&bench->distances, &bench->grid, (Flood){&start, 1, CELL_SOLID});
        EACH_POINT (at, bounds)
            if (path_distance(&bench->distances, at) != PATH_UNREACHED && !grid_has(&bench->grid, at, ROCK))
                VEC_PUSH(cavern, at);
    }
    for (int i = 0; i <= PLACES; i++)
        bench->places[i] = cavern.items[rng_below(rng, cavern.count)];
    VEC_FREE(cavern);
}

// libtcod clears its map for each field, so this does too.
static void our_sight(Bench *bench, Point from, Point to) {
    (void)to;
    memset(bench->visible, 0, CELLS);
    sight_field(&bench->grid, from, RADIUS, bench->visible);
}

static void their_sight(Bench *bench, Point from, Point to) {
    (void)to;
    TCOD_map_compute_fov(bench->map, from.x, from.y, RADIUS, true, FOV_SYMMETRIC_SHADOWCAST);
}

static void their_lopsided_sight(Bench *bench, Point from, Point to) {
    (void)to;
    TCOD_map_compute_fov(bench->map, from.x, from.y, RADIUS, true, FOV_SHADOW);
}

static void our_distances(Bench *bench, Point from, Point to) {
    (void)to;
    path_flood(&bench->distances, &bench->grid, (Flood){&from, 1, CELL_SOLID});
}

static void their_distances(Bench *bench, Point from, Point to) {
    (void)to;
    TCOD_dijkstra_compute(bench->dijkstra, from.x, from.y);
}

static void our_path(Bench *bench, Point from, Point to) {
    path_flood(&bench->distances, &bench->grid, (Flood){&to, 1, CELL_SOLID, 0, &from});
    while (!point_equal(from, to))
        from = path_step(&bench->distances, from);
}

static void their_path(Bench *bench, Point from, Point to) {
    TCOD_path_compute(bench->path, from.x, from.y, to.x, to.y);
}

static void our_short_flood(Bench *bench, Point from, Point to) {
    (void)to;
    path_flood(&bench->distances, &bench->grid, (Flood){&from, 1, CELL_SOLID, 3});
}

// Microseconds a call in the fastest round, which is the one least disturbed by other programs.
static double time_task(Bench *bench, Task task) {
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        for (int i = 0; i < PLACES; i++)
            task(bench, bench->places[i], bench->places[i + 1]);
        double each = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / PLACES;
        best = each < best ? each : best;
    }
    return best;
}

static void compare(Bench *bench, const char *name, Task ours, Task theirs) {
    double our_time = time_task(bench, ours);
    double their_time = time_task(bench, theirs);
    printf("%-28s %7.2f us   libtcod %7.2f us   ratio %.2f\n", name, our_time, their_time,
           our_time / their_time);
}

int main(void) {
    Bench bench = {.grid = {WIDTH, HEIGHT, bench.cells}, .map = TCOD_map_new(WIDTH, HEIGHT)};
    Rng rng = rng_stream(1, "cave");
    dig_cave(&bench, &rng);
    choose_places(&bench, &rng);
    for (int i = 0; i < CELLS; i++)
        TCOD_map_set_properties(bench.map, i % WIDTH, i / WIDTH, !bench.cells[i], !bench.cells[i]);
    bench.dijkstra = TCOD_dijkstra_new(bench.map, 1);
    bench.path = TCOD_path_new_using_map(bench.map, 1);
    compare(&bench, "sight, against symmetric", our_sight, their_sight);
    compare(&bench, "sight, against FOV_SHADOW", our_sight, their_lopsided_sight);
    compare(&bench, "distance map", our_distances, their_distances);
    compare(&bench, "path", our_path, their_path);
    printf("%-28s %7.2f us\n", "flood of 3 steps", time_task(&bench, our_short_flood));
    TCOD_path_delete(bench.path);
    TCOD_dijkstra_delete(bench.dijkstra);
    TCOD_map_delete(bench.map);
    path_free(&bench.distances);
    return 0;
}
