// Choosing one of the powers that a tome offers.
#pragma once

#include "menus/core/widgets.h"

void menu_tome_draw(Ui *ui);
