// Naming one of the hero's powers: to bind a glyph into, or to give up for another.
#pragma once

#include "menus/core/screen.h"

typedef struct {
    Command command; // given once its `power` is named
    GlyphRef glyph;  // that is to be bound, or 0
    PowerRef gained; // that needs the room, or 0
} PowerPick;

// Opens the screen, which goes back to the one that is open now.
void pick_power_open(MenuContext *menus, PowerPick pick);
