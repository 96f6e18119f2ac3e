// The disciplines, the tree of powers beneath them, and the powers had in other ways.
#pragma once

#include "menus/menu_action_bar.h"

typedef VEC(PowerView) PowerViews;

// Zeroed is empty.
typedef struct {
    PowerViews columns[MAX_DISCIPLINES]; // each by rising requirement
    PowerViews others;
} MenuPowers;

// Call before drawing, whenever the game may have changed.
void menu_powers_refresh(MenuPowers *menu, const Game *game);
void menu_powers_draw(const MenuPowers *menu, Ui *ui, const MenuActionBar *bar);
void menu_powers_free(MenuPowers *menu);
