// The islands and platforms layouts. Both pack rooms as usual and then turn the rock into the theme's pool,
// so that passages become bridges. Islands lie in a lake with a shore; around platforms all the rock goes.
#include "content/loot.h"
#include "dungeon/steps/erosion.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

// A lake reaches this far from land, and further where the rock is soft.
enum { LEAST_SHORE = 1, SOFTNESS_A_CELL = 25, SMALLEST_HOLLOW = 9 };

static Piece sketch_island(Site *site, Size inside) {
    Piece piece = sketch_begin(site, inside);
    sketch_blob(site, &piece);
    // A large one has a crater or a pair of posts, so that a fight on it has something to go round.
    Point middle = {piece.width / 2, piece.height / 2};
    if (inside.width < SMALLEST_HOLLOW)
        return piece;
    if (inside.height >= SMALLEST_HOLLOW - 2 && rng_percent(site->rng, 40))
        sketch_fill(site, &piece, (Rect){middle.x - 1, middle.y - 1, 2, 2}, site->theme->pool);
    else
        for (int side = -2; side <= 2; side += 4)
            sketch_put(site, &piece, (Point){middle.x + side, middle.y}, site->theme->pillar);
    return piece;
}

typedef enum { CUT_OCTAGON, CUT_CROSS, CUT_DIAMOND, CUT_RING, CUT_COUNT } PlatformCut;

// `off` and `reach` are measured from the centre.
static bool is_on_platform(PlatformCut shape, Point off, Point reach) {
    int from_corner = reach.x - off.x + reach.y - off.y;
    int shorter = int_min(reach.x, reach.y);
    if (shape == CUT_CROSS)
        return off.x <= reach.x / 2 || off.y <= reach.y / 2;
    if (shape == CUT_DIAMOND)
        return from_corner >= shorter - 1;
    bool in_hole = shape == CUT_RING && 2 * shorter + 1 >= SMALLEST_HOLLOW && off.x <= reach.x - 3 &&
                   off.y <= reach.y - 3;
    return from_corner >= (shorter + 1) / 2 && !in_hole;
}

static Piece sketch_platform(Site *site, Size inside) {
    Point reach = {inside.width / 2, inside.height / 2};
    Piece piece = sketch_begin(site, (Size){2 * reach.x + 1, 2 * reach.y + 1});
    PlatformCut shape = (PlatformCut)rng_below(site->rng, CUT_COUNT);
    TerrainRef post =
        rng_percent(site->rng, 50) ? site->theme->pillar : weighted_pick(site->theme->lamps, site->rng);
    bool has_posts = shape != CUT_RING && int_min(reach.x, reach.y) >= 3;
    EACH_POINT (at, sketch_inside(&piece)) {
        Point off = {abs(at.x - 1 - reach.x), abs(at.y - 1 - reach.y)};
        if (!is_on_platform(shape, off, reach))
            continue;
        sketch_put(site, &piece, at, site->theme->floor);
        if (has_posts && off.x == (reach.x + 1) / 2 && off.y == reach.y / 2)
            sketch_put(site, &piece, at, post);
    }
    return piece;
}

static void sink(Site *site, Point at) {
    site_dig(site, at);
    site_paint(site, at, site->theme->pool);
}

static void lay_bridges(Site *site) {
    Rect inside = site_inside(site);
    EACH_POINT (at, inside) {
        if (site_room(site, at) != site->rooms.items || !site_marked(site, at, MARK_PASSAGE) ||
            !site_is_bare(site, at))
            continue;
        for (int side = 0; side < DIRECTION_COUNT; side++)
            if (site_ground(site, point_add(at, DIRECTIONS[side])) == site->theme->pool)
                site_paint(site, at, site->theme->bridge);
    }
}

// `noise` shapes a shore; with none, all the rock goes.
static void sink_rock(Site *site, const uint8_t *noise) {
    uint8_t *kept = erosion_find_kept(site);
    VEC(Point) land = {0};
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (!site_marked(site, at, MARK_WALL))
            VEC_PUSH(land, at);
    path_flood(&site->scratch, &site->grid, (Flood){land.items, land.count});
    EACH_POINT (at, inside) {
        int index = grid_index(&site->grid, at);
        if (site_marked(site, at, MARK_WALL) && !kept[index] &&
            (!noise || path_distance(&site->scratch, at) <= LEAST_SHORE + noise[index] / SOFTNESS_A_CELL))
            sink(site, at);
    }
    EACH_POINT (at, inside)
        if (!kept[grid_index(&site->grid, at)] && erosion_is_thin_wall(site, at))
            sink(site, at);
    lay_bridges(site);
    VEC_FREE(land);
    free(kept);
}

static void fill_lake(Site *site) {
    uint8_t *noise = erosion_noise(site);
    sink_rock(site, noise);
    free(noise);
}

static void open_void(Site *site) {
    sink_rock(site, NULL);
}

const Style ISLANDS_STYLE = {NULL,
                             sketch_island,
                             fill_lake,
                             .chamber_percent = 40,
                             .least = {5, 4},
                             .most = {12, 9},
                             .spacing = {1, 1},
                             .erodes_walls = true,
                             .has_bridges = true};
const Style PLATFORMS_STYLE = {NULL,
                               sketch_platform,
                               open_void,
                               .chamber_percent = 40,
                               .least = {4, 4},
                               .most = {11, 10},
                               .spacing = {2, 1},
                               .erodes_walls = true,
                               .has_bridges = true};
