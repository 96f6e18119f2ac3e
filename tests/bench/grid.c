// Times sight, distance maps and paths against libtcod, on one 80x50 cave and the same pairs of cells.
#include "base/path.h"
#include "base/rng.h"
#include "base/sight.h"
#include "bench/bench.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <string.h>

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
} Cave;

typedef void (*Task)(Cave *cave, Point from, Point to);

static void dig_cave(Cave *cave, Rng *rng) {
    const Rect inside = {1, 1, WIDTH - 2, HEIGHT - 2};
    memset(cave->cells, ROCK, CELLS);
    EACH_POINT (at, inside)
        cave->cells[grid_index(&cave->grid, at)] = rng_percent(rng, 42) ? ROCK : 0;
    for (int pass = 0; pass < 4; pass++) {
        uint8_t before[CELLS];
        memcpy(before, cave->cells, CELLS);
        EACH_POINT (at, inside) {
            int rocks = before[grid_index(&cave->grid, at)] != 0;
            for (int i = 0; i < DIRECTION_COUNT; i++)
                rocks += before[grid_index(&cave->grid, point_add(at, DIRECTIONS[i]))] != 0;
            cave->cells[grid_index(&cave->grid, at)] = rocks >= 5 ? ROCK : 0;
        }
    }
}

// All in one cavern, which fills at least a quarter of the map.
static void choose_places(Cave *cave, Rng *rng) {
    VEC(Point) cavern = {0};
    const Rect bounds = {0, 0, WIDTH, HEIGHT};
    while (cavern.count < CELLS / 4) {
        int index = rng_below(rng, CELLS);
        Point start = {index % WIDTH, index / WIDTH};
        cavern.count = 0;
        path_flood(&cave->distances, &cave->grid, (Flood){&start, 1, CELL_SOLID});
        EACH_POINT (at, bounds)
            if (path_distance(&cave->distances, at) != PATH_UNREACHED && !grid_has(&cave->grid, at, ROCK))
                VEC_PUSH(cavern, at);
    }
    for (int i = 0; i <= PLACES; i++)
        cave->places[i] = cavern.items[rng_below(rng, cavern.count)];
    VEC_FREE(cavern);
}

// libtcod clears its map for each field, so this does too.
static void our_sight(Cave *cave, Point from, Point to) {
    (void)to;
    memset(cave->visible, 0, CELLS);
    sight_field(&cave->grid, from, RADIUS, cave->visible);
}

static void their_sight(Cave *cave, Point from, Point to) {
    (void)to;
    TCOD_map_compute_fov(cave->map, from.x, from.y, RADIUS, true, FOV_SYMMETRIC_SHADOWCAST);
}

static void their_lopsided_sight(Cave *cave, Point from, Point to) {
    (void)to;
    TCOD_map_compute_fov(cave->map, from.x, from.y, RADIUS, true, FOV_SHADOW);
}

static void our_distances(Cave *cave, Point from, Point to) {
    (void)to;
    path_flood(&cave->distances, &cave->grid, (Flood){&from, 1, CELL_SOLID});
}

static void their_distances(Cave *cave, Point from, Point to) {
    (void)to;
    TCOD_dijkstra_compute(cave->dijkstra, from.x, from.y);
}

static void our_path(Cave *cave, Point from, Point to) {
    path_flood(&cave->distances, &cave->grid, (Flood){&to, 1, CELL_SOLID, 0, &from});
    while (!point_equal(from, to))
        from = path_step(&cave->distances, from);
}

static void their_path(Cave *cave, Point from, Point to) {
    TCOD_path_compute(cave->path, from.x, from.y, to.x, to.y);
}

static void run(Bench *bench) {
    static const struct {
        const char *row;
        Task sides[SIDES];
    } TASKS[] = {
        {"Sight, radius 10, against its symmetric shadowcasting", {their_sight, our_sight}},
        {"The same, against `FOV_SHADOW`, which is not symmetric", {their_lopsided_sight, our_sight}},
        {"Distance map", {their_distances, our_distances}},
        {"Path between two random cells", {their_path, our_path}}};
    Cave cave = {.grid = {WIDTH, HEIGHT, cave.cells}, .map = TCOD_map_new(WIDTH, HEIGHT)};
    Rng rng = rng_stream(bench->seed, "cave");
    dig_cave(&cave, &rng);
    choose_places(&cave, &rng);
    for (int i = 0; i < CELLS; i++)
        TCOD_map_set_properties(cave.map, i % WIDTH, i / WIDTH, !cave.cells[i], !cave.cells[i]);
    cave.dijkstra = TCOD_dijkstra_new(cave.map, 1);
    cave.path = TCOD_path_new_using_map(cave.map, 1);
    for (int round = 0; round < ROUNDS * COUNT_OF(TASKS); round++) {
        double start = cpu_ms();
        for (int i = 0; i < PLACES; i++)
            TASKS[round / ROUNDS].sides[bench->side](&cave, cave.places[i], cave.places[i + 1]);
        bench_note(bench, TASKS[round / ROUNDS].row, 0, (cpu_ms() - start) / PLACES);
    }
    TCOD_path_delete(cave.path);
    TCOD_dijkstra_delete(cave.dijkstra);
    TCOD_map_delete(cave.map);
    path_free(&cave.distances);
}

const Section BENCH_GRID = {"grid",
                            "One call on an 80x50 cave, in the fastest of 21 rounds over the same cells.",
                            run,
                            {{"libtcod", FASTEST}},
                            "Sigildeep"};
