// Items in words.
#pragma once

#include "game/game_state.h"

// As the player knows it, wherever it lies.
void tooltip_of_item(const Game *game, const Item *item, Tooltip *tooltip);
