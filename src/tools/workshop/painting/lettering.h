// Gives a painting's recipes the characters that its rows are written in.
#pragma once

#include "tools/workshop/painting/painting.h"

// All of it belongs to the arena.
typedef struct {
    TextList rows; // empty if there are not enough characters
    char *symbols; // by RecipeIndex; 0 for one that is not used
    bool *is_new;  // likewise: its character needs legend lines
} Lettering;

// `kept`, which may be NULL, is the record as it was opened just now. Its characters keep their meanings.
Lettering lettering_make(const Painting *painting, const Painting *kept, Arena *arena);
