// Fits rooms together tightly, each joined by a passage to one that is already there.
#pragma once

#include "dungeon/ports.h"

// Starts zeroed, but for `site`.
typedef struct {
    Site *site;
    Ports ports;   // of every room so far
    Ports growing; // those that may still have space for a room beyond them
    Point focus;   // rooms are put as near to it as they fit
    int host;      // the one room that the next may be joined to; 0 for any
} Packing;

// Adds a piece as large as the site, as its first room. Frees the piece.
void packing_add_spine(Packing *packing, Piece piece);
// Adds a room as near the focus as it fits, with a passage to it. The first room goes against an edge of the
// site and becomes the focus. Frees the piece. Returns false if it fits nowhere.
bool packing_add(Packing *packing, Piece piece);
void packing_free(Packing *packing);
