// The galleries layout: a long room of shelves, narrow galleries that lead off it, and small rooms of
// shelves. The theme's pillar serves as shelving, and its pool as carpet.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

enum {
    SHELF = 3,
    WALK = 3,
    LONG_ROOM = 2 * SHELF + WALK + 2,
    ROW_SPACING = 3,
    SHORTEST_SPLIT_ROW = 7,
    LAMP_SPACING = 6
};

// A gallery's lamps stand on alternate sides, starting from its far end.
static void add_gallery(Site *site, Piece *piece, Rect walk, bool runs_west) {
    sketch_fill(site, piece, walk, site->theme->floor);
    sketch_fill(site, piece, sketch_shrink(walk, 1, 1), site->theme->pool);
    TerrainRef lamp = weighted_pick(site->theme->lamps, site->rng);
    for (int x = 0; x < walk.width - LONG_ROOM / 2 - 2; x += LAMP_SPACING)
        sketch_put(site, piece,
                   (Point){runs_west ? walk.x + x : walk.x + walk.width - 1 - x,
                           walk.y + x / LAMP_SPACING % 2 * (WALK - 1)},
                   lamp);
}

static Piece sketch_long_room(Site *site) {
    Piece piece = sketch_begin_spine(site);
    Rect inside = sketch_spine_inside(site);
    Rect room = {inside.x + (inside.width - LONG_ROOM) / 2 + rng_between(site->rng, -3, 3), inside.y,
                 LONG_ROOM, inside.height};
    int middle = room.x + LONG_ROOM / 2;
    sketch_fill(site, &piece, room, site->theme->floor);
    TerrainRef lamp = weighted_pick(site->theme->lamps, site->rng);
    int rows = (room.height - 3) / ROW_SPACING + 1;
    for (int side = -1; side <= 1; side += 2) {
        int gallery = rows / 2 + rng_between(site->rng, -2, 1);
        for (int row = 0; row < rows; row++) {
            int y = room.y + 1 + row * ROW_SPACING;
            int end = side < 0 ? inside.x : inside.x + inside.width - 1;
            if (row == gallery) {
                add_gallery(site, &piece, (Rect){int_min(end, middle), y - 1, abs(end - middle) + 1, WALK},
                            side < 0);
                continue;
            }
            sketch_fill(site, &piece, (Rect){side < 0 ? room.x + 1 : middle + 2, y, SHELF, 1},
                        site->theme->pillar);
            if (abs(row - gallery) % 3 == 1)
                sketch_put(site, &piece, (Point){middle + 2 * side, y}, lamp);
        }
    }
    sketch_fill(site, &piece, (Rect){middle, room.y + 1, 1, room.height - 2}, site->theme->pool);
    return piece;
}

// Rows of shelves with a way round them, and through the long ones.
static Piece sketch_stacks(Site *site, Size inside) {
    int rows = int_max(1, inside.height / ROW_SPACING);
    Piece piece = sketch_begin(site, (Size){inside.width | 1, rows * ROW_SPACING});
    Rect room = sketch_inside(&piece);
    bool split = room.width - 2 >= SHORTEST_SPLIT_ROW;
    sketch_fill(site, &piece, room, site->theme->floor);
    EACH_POINT (at, sketch_shrink(room, 1, 1)) {
        if (split && at.x == piece.width / 2)
            sketch_put(site, &piece, at, site->theme->pool);
        else if ((at.y - room.y) % ROW_SPACING == 1)
            sketch_put(site, &piece, at, site->theme->pillar);
    }
    TerrainRef lamp = weighted_pick(site->theme->lamps, site->rng);
    for (int row = 0; row < rows; row++)
        sketch_put(site, &piece,
                   (Point){row % 2 ? room.x + room.width - 2 : room.x + 1, room.y + 1 + row * ROW_SPACING},
                   lamp);
    return piece;
}

const Style GALLERIES_STYLE = {sketch_long_room, sketch_stacks, .chamber_percent = 25, .least = {5, 6},
                               .most = {12, 10}};
