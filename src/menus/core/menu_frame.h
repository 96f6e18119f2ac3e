// Draws one frame, from the back: the map, the HUD, the open screen, the tooltip, and whatever is dragged.
#pragma once

#include "menus/core/menu_context.h"

typedef struct {
    VEC(Rect) covers; // what the HUD hid when the map was last in front
} MenuFrame;

void menu_frame_draw(MenuFrame *frame, MenuContext *menus, Millis now);
bool menu_frame_shows_notice(const MenuContext *menus, Millis now);
