// Commands that last many turns. Each ends by itself, and says why if that is not plain to see.
#pragma once

#include "game/game_state.h"

Refusal long_command_travel(Game *game, Point to);
Refusal long_command_explore(Game *game);
// A waystone underfoot counts as the stairs up.
Refusal long_command_to_stairs(Game *game, Stairs stairs);
Refusal long_command_rest(Game *game);
// Walks into range first if need be.
Refusal long_command_use(Game *game, PowerRef power, Aim aim);
