// All that can be painted, on shelves.
#pragma once

#include "protocol/message.h"
#include "tools/workshop/painting/swatch.h"

typedef enum {
    SHELF_HANDY, // some of each of the others: what the painting's region uses
    SHELF_GROUND,
    SHELF_PROPS,
    SHELF_MONSTERS,
    SHELF_ITEMS,
    SHELF_TRAPS,
    SHELF_SIGILS,
    SHELF_WAYS,
    SHELF_COUNT
} Shelf;

typedef struct {
    Swatch swatch;
    Shelf shelf;
    Message name;
    SpriteRef sprite;
    DefKind kind; // of the record that it stands for, if `ref` is not 0
    DefRef ref;
    int rank;        // lower comes first; those below 0 are handy
    bool is_foreign; // stairs of another region, which only a search finds
} PaletteEntry;
typedef VEC(PaletteEntry) Palette;

// In order, for the caller to free. Its messages belong to the arena.
Palette palette_make(const Painting *painting, const Content *content, Arena *arena);
// The entry for any swatch, even one that is on no shelf.
PaletteEntry palette_describe(const Painting *painting, const Content *content, Swatch swatch, Arena *arena);
