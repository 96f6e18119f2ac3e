// Fits rooms together tightly, each joined by a passage to one that is already there.
#pragma once

#include "dungeon/ports.h"

// Starts zeroed, but for `site`.
typedef struct {
    Site *site;
    Ports ports;   // of every room so far
    Ports growing; // those that may still have space for a room beyond them
} Packing;

// Puts the first piece against an edge of the site, and later ones as near to it as they fit. Frees the
// piece. Returns false if it fits nowhere.
bool packing_add(Packing *packing, Piece piece);
void packing_free(Packing *packing);
