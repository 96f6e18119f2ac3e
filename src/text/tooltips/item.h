// The card of an item that lies anywhere in the world.
#pragma once

#include "game/game_state.h"
#include "protocol/card.h"

// As the player knows it.
Card card_of_world_item(const Game *game, const Item *item);
// The same for one on the ground, with what can be done if there is no room for it.
Card card_of_lying_item(const Game *game, const Item *item);
