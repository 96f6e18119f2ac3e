// The turn of an Enemy, or of any other creature that is not the Avatar.
#pragma once

#include "world/world.h"

// Always leaves the creature's next turn later than now.
void enemy_take_turn(World *world, StatBlock *self);
