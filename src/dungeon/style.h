// What makes one layout differ from another. All of them pack the theme's vaults and join them by passages.
#pragma once

#include "dungeon/site.h"

typedef struct Style {
    // Each of these three may be NULL.
    Piece (*spine)(Site *site);                // as large as the site; the rooms are built around it
    Piece (*chamber)(Site *site, Size inside); // the layout's own kind of room
    void (*finish)(Site *site);                // once everything is joined
    int chamber_percent;                       // of the rooms
    Size least, most;                          // of a chamber
    Point spacing;                             // rock between rooms, beyond what their walls need
    bool wears_walls;                          // `finish` opens the rock, so only walled rooms have doors
    bool spans;                                // passages end up in the open, as bridges
    bool wide_passages;                        // between generated rooms
} Style;

extern const Style CHANNELS_STYLE, CAVERNS_STYLE, HALLS_STYLE, ISLANDS_STYLE, GALLERIES_STYLE,
    PLATFORMS_STYLE;

// sketch.c: drawing generated pieces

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

// wear.c: opening the rock between rooms

// A byte a cell, for the caller to free: 1 where a wall must stay.
uint8_t *wear_find_kept(const Site *site);
// A smooth field over the site, from 0 to 99; likewise a byte a cell.
uint8_t *wear_noise(Site *site);
// Whether a wall is one cell from north to south, which shows as a face with no top.
bool wear_is_thin(const Site *site, Point at);
