// The cards that other cards are built from.
#pragma once

#include "game/game_state.h"
#include "text/tooltips/cards.h"

// DETAIL_SPECIMEN is as full, of one that is not on the map.
typedef enum { DETAIL_BRIEF, DETAIL_FULL, DETAIL_SPECIMEN } CreatureDetail;

Card card_of_creature(const World *world, const StatBlock *block, CreatureDetail detail);
// As the player knows it, wherever it lies.
Card card_of_world_item(const Game *game, const Item *item);
