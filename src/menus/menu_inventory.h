// The bag, what is worn, and the hero's numbers.
#pragma once

#include "menus/menu_action_bar.h"

// Zeroed is empty.
typedef struct {
    VEC(ItemView) carried, worn;
} MenuInventory;

// Call before drawing, whenever the game may have changed.
void menu_inventory_refresh(MenuInventory *menu, const Game *game);
void menu_inventory_draw(const MenuInventory *menu, Ui *ui, const MenuActionBar *bar);
void menu_inventory_free(MenuInventory *menu);
