// What a brush is loaded with, and what that makes of a cell.
#pragma once

#include "tools/workshop/painting/painting.h"

typedef enum {
    SWATCH_WHOLE, // replaces all that the cell holds with `recipe`
    SWATCH_PART,  // adds `part`, in place of whatever it cannot share a cell with
    SWATCH_START  // moves the place where the hero begins
} SwatchKind;

typedef struct {
    SwatchKind kind;
    RecipeIndex recipe;
    Ingredient part;
} Swatch;

bool swatch_equal(const Swatch *a, const Swatch *b);
// Whether a drawing has only one of it.
bool swatch_is_single(const Swatch *swatch);
// What the eyedropper takes from a cell.
Swatch swatch_at(const Painting *painting, Point at);
// What a cell of that recipe becomes.
RecipeIndex swatch_apply(const Swatch *swatch, Painting *painting, const Content *content, RecipeIndex under);
// Takes a mark such as the entry off every cell.
void painting_remove_mark(Painting *painting, LegendKind mark);
