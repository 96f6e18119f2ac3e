// A panel beside the bag and the shop: how full each pouch is, and what has been paid for and not yet had.
#pragma once

#include "menus/core/widgets.h"

enum { PROVISIONS_WIDTH = 200 };

// Draws nothing if there is nothing to tell.
void provisions_draw(Ui *ui, Point top);
