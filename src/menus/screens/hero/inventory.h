// The bag, what is worn, and the numbers that gear changes. The Ui's `detail` is the item whose actions are
// shown.
#pragma once

#include "menus/core/item_cells.h"

void menu_inventory_draw(const Shelves *shelves, Ui *ui, const MenuActionBar *bar);
