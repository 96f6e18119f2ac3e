// Commands that last many turns. Each ends by itself, and says why if that is not plain to see.
#pragma once

#include "game/game_state.h"

Refusal journey_travel(Game *game, Point to);
Refusal journey_explore(Game *game);
// A waystone underfoot counts as the stairs up.
Refusal journey_to_stairs(Game *game, Stairs stairs);
Refusal journey_rest(Game *game);
// Walks into range first if need be.
Refusal journey_use(Game *game, PowerRef power, Aim aim);
