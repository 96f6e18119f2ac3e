// The cheapest way out of painted and harmful cells. It goes by when each cell is struck, so it may cross
// paint that lands later, wait for paint to land, or take a small blow to be clear of a great one.
#pragma once

#include "tools/bot/outlook.h"

typedef struct {
    Point first; // to step to; the hero's own cell to wait a step, or if `steps` is 0
    int steps;   // 0 if it is best to stay
    int choices; // of cells to end on that are as good
    Worth harm;  // the price of what is suffered all the same
} Escape;

typedef Worth CellWorth(Outlook *outlook, Point at);

// `liking` settles ties between cells to end on.
Escape escape_find(Outlook *outlook, CellWorth *liking);
