// Companions: a strip in the HUD that orders them all, and a screen for each one's orders, powers and talk.
#pragma once

#include "menus/core/widgets.h"

// Returns the height that it took.
int menu_party_draw_strip(Ui *ui, int top);
void menu_party_draw(Ui *ui);
