// Buying and selling.
#pragma once

#include "menus/widgets.h"

void menu_shop_draw(Ui *ui);
