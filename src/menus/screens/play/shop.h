// Buying, selling and upgrading. The Ui's `detail` is set while the smith's anvil is shown.
#pragma once

#include "menus/core/item_cells.h"

void menu_shop_draw(const Shelves *shelves, Ui *ui);
