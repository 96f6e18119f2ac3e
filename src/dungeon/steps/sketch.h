// Drawing tools with which the styles make their own rooms: filled boxes, ovals and blobs on a Piece.
#pragma once

#include "dungeon/site.h"

// Solid wall, with a ring of one cell around `inside`.
Piece sketch_begin(const Site *site, Size inside);
// Solid wall, as large as the site.
Piece sketch_begin_spine(const Site *site);
static inline Rect sketch_shrink(Rect rect, int across, int down) {
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}
// All that may be opened: of a chamber, and of a spine.
static inline Rect sketch_inside(const Piece *piece) {
    return sketch_shrink(piece_bounds(piece), 1, 1);
}
static inline Rect sketch_spine_inside(const Site *site) {
    return (Rect){1, 2, site->grid.width - 2, site->grid.height - 3};
}
// Opens the cells and sets their ground or prop, whichever the terrain is. Terrain 0 changes nothing.
void sketch_fill(const Site *site, Piece *piece, Rect area, TerrainRef terrain);
void sketch_put(const Site *site, Piece *piece, Point at, TerrainRef terrain);
// One of the theme's lamps in each corner of the box.
void sketch_corner_lamps(Site *site, Piece *piece, Rect box);
// The ellipse that fits the box.
void sketch_oval(const Site *site, Piece *piece, Rect box, TerrainRef terrain);
// Overlapping ovals of floor that reach every side of the piece.
void sketch_blob(const Site *site, Piece *piece);
