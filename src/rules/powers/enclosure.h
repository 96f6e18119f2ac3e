// Finds the shapes that a stroke closes. A shape's sides are solid cells, the lines of the drawer's side and
// the drawer itself. Nothing leaks between two sides that touch at a corner.
#pragma once

#include "protocol/plan.h"
#include "rules/preview/viewer.h"

// The outer ring of a sheet counts as unknown, so that no flood can leave it.
enum { SHEET_REACH = 2 * MAX_RANGE + MAX_RADIUS + 1, SHEET_SIDE = 2 * SHEET_REACH + 1 };

// The floor around one drawer. Each cell is read once, so many strokes can be tried on it cheaply.
typedef struct {
    Viewer known;
    Side side;
    Point centre;
    const StatBlock *drawer; // may be NULL
    uint8_t kinds[SHEET_SIDE * SHEET_SIDE];
    int visits[SHEET_SIDE * SHEET_SIDE];
    int stroke_visit, last_visit;
} Sheet;

typedef struct {
    Point at;
    int size; // the cells inside its shape; of two shapes, the larger
} EnclosedCell;

// The insides of the closed shapes, and the lines that touch them.
typedef struct {
    EnclosedCell items[PLAN_CELLS];
    int count;
} Enclosure;

void enclosure_begin(Sheet *sheet, const Viewer *viewer, const Release *release);
// The shapes of at most `most` cells that lie against `stroke`. `earlier`, unless it is NULL, is supposed to
// have been drawn already.
void enclosure_find(Sheet *sheet, const Stroke *stroke, const Stroke *earlier, int most, Enclosure *found);

static inline int enclosure_percent(const PowerDef *power, int size) {
    return 100 + power->stroke.swell * size;
}
// Whether a hazard can be a side of the shapes that this side closes.
bool enclosure_is_line(const World *world, const Hazard *hazard, Side side);
