// What the HUD's meters and clocks mean, for whoever points at one.
#pragma once

#include "menus/core/ui.h"
#include "text/tooltips/cards.h"

// GAUGE_POOL is the first of one for each Pool.
typedef enum {
    GAUGE_EXPERIENCE = 1,
    GAUGE_SIGIL,
    GAUGE_HAZARD,
    GAUGE_HUNTER,
    GAUGE_TWIST,
    GAUGE_WAGER,
    GAUGE_REVISION,
    GAUGE_POOL
} Gauge;

void gauge_add_spot(Ui *ui, Rect rect, Gauge gauge);
void gauge_add_mark_spot(Ui *ui, Rect rect, MarkRef mark);
// `tooltip` must be zeroed.
Card gauge_describe(const Game *game, DefRef gauge);
