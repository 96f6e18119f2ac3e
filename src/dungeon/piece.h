// A room before it has a place: a drawing with its random choices made, or a plain shape.
#pragma once

#include "content/content.h"

typedef struct {
    TerrainRef ground, prop;
    bool wall;
    bool places_things; // its legend puts more than terrain here, such as a monster
    char symbol;
    const Legend *legend; // the one that defines `symbol`; NULL for bare floor and wall
} PieceTile;

typedef enum {
    ROOM_DRAWN,
    ROOM_WALLED,    // drawn, and its walls are never eroded
    ROOM_GENERATED, // made by code: a plain room, a chamber or a spine
} RoomKind;

// Owns `tiles`.
typedef struct {
    int width, height;
    PieceTile *tiles;
    RoomKind kind;
    TerrainRef entrance; // its one way in; 0 for any number
    bool together;       // its monsters are one band
} Piece;

// Characters in `bare` are floor, whatever the legends say.
Piece piece_from_drawing(const Content *content, const ThemeDef *theme, const Drawing *drawing,
                         const char *bare, Rng *rng);
// An undressed room with `inside` cells of floor, less its corners if it is large.
Piece piece_plain(const ThemeDef *theme, Size inside);
// Rotated and mirrored at random, as far as the vault and its terrain allow.
Piece piece_from_vault(const Content *content, const ThemeDef *theme, const VaultDef *vault, Rng *rng);
// Solid wall.
Piece piece_blank(const ThemeDef *theme, int width, int height);
void piece_free(Piece *piece);

static inline Rect piece_bounds(const Piece *piece) {
    return (Rect){0, 0, piece->width, piece->height};
}

// `at` must be on the piece.
static inline PieceTile *piece_tile(const Piece *piece, Point at) {
    return &piece->tiles[at.y * piece->width + at.x];
}

// Everything beyond the piece counts as wall.
static inline bool piece_is_wall(const Piece *piece, Point at) {
    return !rect_contains(piece_bounds(piece), at) || piece_tile(piece, at)->wall;
}
