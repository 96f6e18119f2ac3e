// What happens to everyone at the end of each round: regeneration, round hooks, hazards and the hunter's
// clock.
#pragma once

#include "world/world.h"

// Ends the round. It may add a creature, so no StatBlock pointer survives the call.
void rounds_end(World *world);

// Rounds until the floor's hunter arrives; -1 if none will come.
int rounds_until_hunter(const World *world);
