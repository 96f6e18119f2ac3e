// What happens to everyone at the end of each round: regeneration, round hooks, hazards and the hunter's
// clock.
#pragma once

#include "world/world.h"

// May add a creature.
void rounds_end(World *world);

// -1 if none will come.
int rounds_until_hunter(const World *world);
