// One use of a tool, from pressing to letting go. The painting shows the result all along, and the whole of
// it is one step to undo.
#pragma once

#include "tools/workshop/painting/swatch.h"

typedef enum { TOOL_BRUSH, TOOL_LINE, TOOL_OUTLINE, TOOL_BLOCK, TOOL_FILL, TOOL_PICK, TOOL_COUNT } Tool;

// Zeroed is none.
typedef struct {
    Tool tool; // any but TOOL_PICK
    Swatch swatch;
    Point from, last;
    Sheet before;
} BrushStroke;

static inline bool stroke_is_open(const BrushStroke *stroke) {
    return stroke->before.cells != NULL;
}

// Give `stroke` its tool, its swatch and a `from` on the painting.
BrushStroke stroke_begin(Painting *painting, const Content *content, BrushStroke stroke);
// `to` may be off the painting.
void stroke_move(BrushStroke *stroke, Painting *painting, const Content *content, Point to);
// These two do nothing if it is not open.
void stroke_end(BrushStroke *stroke, Painting *painting);
void stroke_cancel(BrushStroke *stroke, Painting *painting);

// Makes it a room, a floor or a trial. What needs an entry gets one where the hero stood.
void painting_change_kind(Painting *painting, const Content *content, DefKind kind);
