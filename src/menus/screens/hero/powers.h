// The hero's own menu: the tree, the spellbook, the specialisations and the character sheet, a tab each.
#pragma once

#include "menus/hud/action_bar.h"

typedef enum { TAB_TREE, TAB_SPELLBOOK, TAB_PATHS, TAB_CHARACTER, TAB_COUNT } PowersTab;

typedef VEC(PowerView) PowerViews;

// Zeroed is empty.
typedef struct {
    PowersTab tab;
    PowerViews tree;   // by rising requirement
    PowerViews others; // had, but not in the tree
} MenuPowers;

// Call before drawing, whenever the game may have changed.
void menu_powers_refresh(MenuPowers *menu, const Game *game);
void menu_powers_draw(const MenuPowers *menu, Ui *ui, const MenuActionBar *bar);
void menu_powers_free(MenuPowers *menu);
