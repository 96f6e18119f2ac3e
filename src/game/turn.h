// One action of the hero's, and the world's answer to it.
#pragma once

#include "game/game_state.h"

// Call straight after an avatar action that was not refused, with the hero's `acted_order` from before it.
void turn_finish(Game *game, int order_before);

// These do an action and finish the turn.
Refusal turn_bump(Game *game, Point to); // takes any stairs that it steps onto
Refusal turn_use(Game *game, PowerRef power, Aim aim);
