// Spawned copies of a caster.
#pragma once

#include "world/world.h"

// Gives a creature that has just been added the picture, lasting stats, gear, plain attack and pools of
// another. What its own record modifies, knows and does on hooks comes on top.
void likeness_take(World *world, StatBlock *copy, const StatBlock *original);
