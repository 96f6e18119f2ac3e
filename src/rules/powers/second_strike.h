// The cells that a power reaches by way of its second aim or a worked-out mark, beyond its own area. Previews
// and the paint of a wind-up show them.
#pragma once

#include "rules/powers/area.h"

typedef struct {
    Point items[PLAN_CELLS];
    int count;
} StruckCells;

// For a release that lands at `centre`.
void second_strike_cells(const Viewer *viewer, const Release *release, Point centre, StruckCells *cells);
