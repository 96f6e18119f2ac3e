// The steps that make a pose out of another frame: moving, turning and redrawing its parts.
#pragma once

#include "base/geometry.h"
#include "tools/bake/source.h"
#include "tools/bake/sprite_palette.h"

// A pose may reach this far to each side of its base, and twice as far above it.
enum { POSE_MARGIN = 12 };

typedef enum {
    POSE_STEP_MOVE,
    POSE_STEP_COPY,
    POSE_STEP_ERASE,
    POSE_STEP_FLIP,
    POSE_STEP_FLOP,
    POSE_STEP_TURN,
    POSE_STEP_LEAN,
    POSE_STEP_TILT,
    POSE_STEP_STRETCH,
    POSE_STEP_RECOLOUR,
    POSE_STEP_DRAW,
    POSE_STEP_SHINE,
    POSE_STEP_KIND_COUNT
} PoseStepKind;

// Places are those of the base frame, so they may be negative.
typedef struct {
    const char **words; // the rows to draw, or the old and the new colours
    int word_count;
    PoseStepKind kind;
    Rect part;
    Point at;    // a pivot, the corner of the rows, or by how much the part grows
    Point shift; // applied last
    int amount;  // degrees or pixels
} PoseStep;

// A square of palette characters, with the base frame at its bottom centre.
typedef struct {
    char *pixels;
    int side;
} PoseCanvas;

// False if the line does not start with the name of a step. The arena owns the step's words.
bool pose_step_parse(PoseStep *step, const SourceLine *line, const SpritePalette *palette, Arena *arena);
// What leaves the canvas is cut off.
void pose_step_apply(const PoseStep *step, PoseCanvas canvas);
