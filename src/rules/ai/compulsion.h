// The turn of a monster that a status `compels`.
#pragma once

#include "world/world.h"

bool compulsion_binds(const World *world, const StatBlock *self);
// Uses the first power that it can, whatever that is worth. False if there is none. `foe` may be NULL.
bool compulsion_obey(World *world, StatBlock *self, const StatBlock *foe);
