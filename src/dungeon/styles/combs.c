// The combs layout: a honeycomb of six-sided cells about the theme's centrepiece, parted by rows of its
// pillar, and single cells that stand off it.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

// A cell's wall is RIM from its centre. Its top and bottom are FLAT nearer than its two points.
enum { RIM = 6, FLAT = 2, SHORE = 2, PETALS = 6, POOL_PERCENT = 70 };

// From the centre of a cell to those of its neighbours.
static const Point NEIGHBOURS[PETALS] = {{0, -8}, {8, -4}, {8, 4}, {0, 8}, {-8, 4}, {-8, -4}};

typedef struct {
    Point centres[PETALS + 1];
    int count;
} Comb;

// Points at one such distance make a hexagon.
static int hex_distance(Point from, Point to) {
    return abs(to.y - from.y) + int_max(abs(to.x - from.x), FLAT);
}

static void fill_cell(Site *site, Piece *piece, Point centre, int rim) {
    bool has_pool = rng_percent(site->rng, POOL_PERCENT);
    EACH_POINT (at, sketch_inside(piece)) {
        int distance = hex_distance(centre, at);
        if (distance < rim)
            sketch_put(site, piece, at, site->theme->floor);
        if (has_pool && distance <= rim - SHORE)
            sketch_put(site, piece, at, site->theme->pool);
    }
}

// Where two cells meet there is a pillar, but for a gap midway. Where three meet there is a lamp.
static TerrainRef partition_at(const Comb *comb, const ThemeDef *theme, TerrainRef lamp, Point at) {
    int cells = 0;
    Point sum = {0};
    for (int i = 0; i < comb->count; i++) {
        if (hex_distance(comb->centres[i], at) != RIM)
            continue;
        cells++;
        sum = point_add(sum, comb->centres[i]);
    }
    if (cells < 2)
        return 0;
    TerrainRef prop = cells > 2 ? lamp : theme->pillar;
    return prop && !(cells == 2 && point_equal(sum, point_add(at, at))) ? prop : theme->floor;
}

static Piece sketch_comb(Site *site) {
    Piece piece = sketch_begin_spine(site);
    Rect inside = sketch_spine_inside(site);
    Point centre = {inside.x + inside.width / 2, inside.y + inside.height / 2};
    centre.x += rng_between(site->rng, -2, 2);
    Comb comb = {{centre}, 1};
    int missing = rng_between(site->rng, 0, PETALS - 1);
    for (int i = 0; i < PETALS; i++)
        if (i != missing)
            comb.centres[comb.count++] = point_add(centre, NEIGHBOURS[i]);
    for (int i = 0; i < comb.count; i++)
        fill_cell(site, &piece, comb.centres[i], RIM);
    TerrainRef lamp = weighted_pick(site->theme->lamps, site->rng);
    EACH_POINT (at, inside)
        sketch_put(site, &piece, at, partition_at(&comb, site->theme, lamp, at));
    sketch_put(site, &piece, centre, site->theme->centrepiece);
    return piece;
}

// A single cell has a lamp in two opposite corners. Its points are left free for passages.
static Piece sketch_cell(Site *site, Size inside) {
    int reach = inside.width / 2;
    Piece piece = sketch_begin(site, (Size){2 * reach + 1, 2 * (reach - FLAT) + 1});
    Point centre = {reach + 1, reach - FLAT + 1};
    fill_cell(site, &piece, centre, reach + 1);
    TerrainRef lamp = weighted_pick(site->theme->lamps, site->rng);
    sketch_put(site, &piece, (Point){centre.x - FLAT, 1}, lamp);
    sketch_put(site, &piece, (Point){centre.x + FLAT, 2 * centre.y - 1}, lamp);
    return piece;
}

const Style COMBS_STYLE = {sketch_comb,      sketch_cell,     .chamber_percent = 30,
                           .least = {10, 7}, .most = {13, 9}, .wide_passages = true};
