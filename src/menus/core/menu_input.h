// How the mouse and the keyboard work any screen's spots, and what the mouse points at on the map.
#pragma once

#include "menus/core/menu_context.h"

// The usual way to take input: focus, shortcuts, clicks and drags. A screen's own `handle` falls back on it.
void menus_handle_menu(MenuContext *menus, const Input *input);
// The mouse over spots: pointing, clicking and dragging. False if the input falls on the map instead.
bool menus_handle_mouse(MenuContext *menus, const Input *input);
// Locking and clearing what is pointed at. False for any other key.
bool menus_handle_spot_key(MenuContext *menus, Action action);

// Whether the map and the HUD can both be pointed at.
bool menus_map_is_live(const MenuContext *menus);
// The map cell that a point of the canvas stands for.
Point menus_cell_at(const MenuContext *menus, Point at);
// The map cell that the mouse is over. False if it is on a spot, or the keyboard was used last.
bool menus_pointed_cell(const MenuContext *menus, Point *cell);
// The foe under the mouse, which a slot's key takes before the selected one; NULL if there is none.
const ActorView *menus_pointed_foe(const MenuContext *menus);
// What a slot's key fires; 0 for nothing.
PowerRef menus_slot_power(const MenuContext *menus, int slot);
// What a left click fires: its slot, or the plain attack if that is empty or its power is lost.
PowerRef menus_primary_power(const MenuContext *menus);
