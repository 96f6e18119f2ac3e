// The card of an item that lies anywhere in the world.
#pragma once

#include "game/game_state.h"
#include "protocol/card.h"

// As the player knows it.
Card card_of_world_item(const Game *game, const Item *item);
