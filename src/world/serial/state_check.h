// Checks on a state that has just been read, where several fields must agree with one another.
#pragma once

#include "world/serial/state_json.h"
#include "world/world.h"

// Each returns false, with the cause in `reader`, for state that the rules could not safely run on.
bool level_check(StateReader *reader, const Level *level);
// What a level, the current one or one left behind, shares with the rest of the world.
bool level_check_within(StateReader *reader, const Level *level, const World *world);
// Includes both checks of the current level.
bool world_check(StateReader *reader, const World *world);
