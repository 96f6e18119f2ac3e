// The channels layout: a main channel from wall to wall, with branches, walkways and bridges. Basins lie off
// it.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

enum { WATER_WIDTH = 3, MAIN_BANK = 2, BRANCH_BANK = 1, BRIDGE_SPACING = 9, BRANCH_SPACING = 20 };

static void add_branch(Site *site, Piece *piece, Rect main, int x, bool north) {
    const ThemeDef *theme = site->theme;
    Rect inside = sketch_spine_inside(site);
    int mouth = north ? main.y - MAIN_BANK : main.y + main.height;
    Rect water = {x, north ? inside.y : mouth, WATER_WIDTH};
    water.height = north ? main.y - inside.y : inside.y + inside.height - mouth;
    sketch_fill(site, piece, sketch_shrink(water, -BRANCH_BANK, 0), theme->floor);
    sketch_fill(site, piece, water, theme->pool);
    sketch_fill(site, piece, (Rect){x, north ? mouth : mouth + MAIN_BANK - 1, WATER_WIDTH, 1}, theme->bridge);
    sketch_put(site, piece, (Point){x - BRANCH_BANK, north ? water.y : water.y + water.height - 1},
               weighted_pick(theme->lamps, site->rng));
    if (water.height > BRIDGE_SPACING)
        sketch_fill(site, piece, (Rect){x, north ? water.y + 3 : water.y + water.height - 4, WATER_WIDTH, 1},
                    theme->bridge);
}

// Adds a bridge with a lamp on each bank. Returns false, adding nothing, where a branch comes in.
static bool add_bridge(Site *site, Piece *piece, Rect main, int x) {
    Rect deck = {x, main.y, 2, main.height};
    Rect banks = sketch_shrink(deck, -2, -1);
    EACH_POINT (at, banks)
        if (!rect_contains(main, at) && piece_tile(piece, at)->ground != site->theme->floor)
            return false;
    sketch_fill(site, piece, deck, site->theme->bridge);
    TerrainRef lamp = weighted_pick(site->theme->lamps, site->rng);
    sketch_put(site, piece, (Point){x - 1, main.y - 1}, lamp);
    sketch_put(site, piece, (Point){x + 2, main.y + main.height}, lamp);
    return true;
}

static Piece sketch_channels(Site *site) {
    Piece piece = sketch_begin_spine(site);
    Rect inside = sketch_spine_inside(site);
    Rect main = {inside.x, inside.y + inside.height / 2 - 1 + rng_between(site->rng, -3, 3), inside.width,
                 WATER_WIDTH};
    sketch_fill(site, &piece, sketch_shrink(main, 0, -MAIN_BANK), site->theme->floor);
    sketch_fill(site, &piece, main, site->theme->pool);
    int branches = inside.width / BRANCH_SPACING;
    bool north = rng_percent(site->rng, 50);
    for (int i = 1; i <= branches; i++, north = !north)
        add_branch(site, &piece, main, inside.width * i / (branches + 1) + rng_between(site->rng, -3, 3),
                   north);
    for (int x = rng_between(site->rng, 3, 6); x < inside.width - 3;)
        x += add_bridge(site, &piece, main, x) ? BRIDGE_SPACING : 1;
    return piece;
}

// A walkway around water, which one bridge crosses the short way, or two where there is room for a landing.
static Piece sketch_basin(Site *site, Size inside) {
    const ThemeDef *theme = site->theme;
    Piece piece = sketch_begin(site, (Size){inside.width | 1, inside.height | 1});
    Rect room = sketch_inside(&piece);
    Rect water = sketch_shrink(room, 1 + (room.width > 7), 1 + (room.height > 7));
    Point middle = {piece.width / 2, piece.height / 2};
    sketch_fill(site, &piece, room, theme->floor);
    sketch_fill(site, &piece, water, theme->pool);
    bool has_landing = water.width >= 7 && water.height >= 5;
    if (has_landing || water.width >= water.height)
        sketch_fill(site, &piece, (Rect){middle.x, water.y, 1, water.height}, theme->bridge);
    if (has_landing || water.width < water.height)
        sketch_fill(site, &piece, (Rect){water.x, middle.y, water.width, 1}, theme->bridge);
    if (has_landing)
        sketch_fill(site, &piece, (Rect){middle.x - 1, middle.y - 1, 3, 3}, theme->floor);
    sketch_corner_lamps(site, &piece, room);
    return piece;
}

const Style CHANNELS_STYLE = {sketch_channels, sketch_basin, .chamber_percent = 20, .least = {5, 5},
                              .most = {11, 9}};
