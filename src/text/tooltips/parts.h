// The cards that other cards are built from.
#pragma once

#include "game/game_state.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/creature.h"

// As the player knows it, wherever it lies.
Card card_of_world_item(const Game *game, const Item *item);
