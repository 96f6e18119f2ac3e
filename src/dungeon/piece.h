// A room before it has a place: a drawing with its random choices made, or a plain shape.
#pragma once

#include "content/content.h"

typedef struct {
    TerrainRef ground, prop;
    bool wall;
    bool busy; // its legend puts more than terrain here
    char symbol;
    const Legend *legend; // the one that defines `symbol`; NULL for bare floor and wall
} Tile;

// Owns `tiles`.
typedef struct {
    int width, height;
    Tile *tiles;
} Piece;

// Characters in `bare` are floor, whatever the legends say.
Piece piece_from_drawing(const Content *content, const ThemeDef *theme, const Drawing *drawing,
                         const char *bare, Rng *rng);
// An undressed room with `inside` cells of floor, less its corners if it is large.
Piece piece_plain(const ThemeDef *theme, Size inside);
void piece_mirror(Piece *piece);
void piece_free(Piece *piece);

static inline Rect piece_bounds(const Piece *piece) {
    return (Rect){0, 0, piece->width, piece->height};
}

// `at` must be on the piece.
static inline Tile *piece_tile(const Piece *piece, Point at) {
    return &piece->tiles[at.y * piece->width + at.x];
}

// Everything beyond the piece counts as wall.
static inline bool piece_is_wall(const Piece *piece, Point at) {
    return !rect_contains(piece_bounds(piece), at) || piece_tile(piece, at)->wall;
}
