// The card of whatever is pointed at: in the bottom right corner, or for an item, beside its cell.
#pragma once

#include "menus/core/widgets.h"
#include "text/tooltips/cards.h"

// With the plan of a power that is pointed at, which may be NULL, it adds the cost, the time and any refusal.
void tooltip_draw_topic(Ui *ui, const Spot *spot, const Plan *plan, const KeyHint *hints);
// The brief card of a power whose cursor is up.
void tooltip_draw_aim(Ui *ui, const Plan *plan, const KeyHint *hints);
// Draws nothing if there is nothing to tell of the cell. `hints` may be NULL in both.
void tooltip_draw_cell(Ui *ui, Point at, const KeyHint *hints);

// For a menu that lays cards out itself. They are TOOLTIP_WIDTH wide.
// One that is taller than `room` is made as brief as it can be.
int tooltip_height(Ui *ui, const WordedCard *card, int room);
void tooltip_draw_in(Ui *ui, const WordedCard *card, Rect rect);
