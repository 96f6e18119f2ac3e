#include "dungeon/steps/sketch.h"

#include "content/loot.h"

Piece sketch_begin(const Site *site, Size inside) {
    Piece piece = piece_blank(site->theme, inside.width + 2, inside.height + 2);
    piece.kind = ROOM_GENERATED;
    return piece;
}

Piece sketch_begin_spine(const Site *site) {
    return sketch_begin(site, (Size){site->grid.width - 2, site->grid.height - 2});
}

void sketch_put(const Site *site, Piece *piece, Point at, TerrainRef terrain) {
    if (!terrain || !rect_contains(sketch_inside(piece), at))
        return;
    PieceTile *tile = piece_tile(piece, at);
    if (tile->wall)
        *tile = (PieceTile){.ground = site->theme->floor};
    *(terrain_is_prop(content_terrain(site->content, terrain)) ? &tile->prop : &tile->ground) = terrain;
}

void sketch_fill(const Site *site, Piece *piece, Rect area, TerrainRef terrain) {
    EACH_POINT (at, area)
        sketch_put(site, piece, at, terrain);
}

void sketch_corner_lamps(Site *site, Piece *piece, Rect box) {
    TerrainRef lamp = weighted_pick(site->theme->lamps, site->rng);
    for (int corner = 0; corner < 4; corner++)
        sketch_put(site, piece,
                   (Point){box.x + corner % 2 * (box.width - 1), box.y + corner / 2 * (box.height - 1)},
                   lamp);
}

void sketch_oval(const Site *site, Piece *piece, Rect box, TerrainRef terrain) {
    EACH_POINT (at, box) {
        // From the centre, in hundredths of the radius.
        int across = 100 * (2 * (at.x - box.x) + 1 - box.width) / box.width;
        int down = 100 * (2 * (at.y - box.y) + 1 - box.height) / box.height;
        if (across * across + down * down <= 100 * 100)
            sketch_put(site, piece, at, terrain);
    }
}

void sketch_blob(const Site *site, Piece *piece) {
    Rect inside = sketch_inside(piece);
    for (int side = 0; side < 4; side++) {
        // Over half the size each way, so that all four overlap.
        Rect lobe = inside;
        lobe.width = rng_between(site->rng, inside.width / 2 + 1, inside.width * 3 / 4 + 1);
        lobe.height = rng_between(site->rng, inside.height / 2 + 1, inside.height * 3 / 4 + 1);
        Point slack = {inside.width - lobe.width, inside.height - lobe.height};
        Point push = DIRECTIONS[side];
        lobe.x += push.x ? (push.x > 0) * slack.x : rng_between(site->rng, 0, slack.x);
        lobe.y += push.y ? (push.y > 0) * slack.y : rng_between(site->rng, 0, slack.y);
        sketch_oval(site, piece, lobe, site->theme->floor);
    }
}
