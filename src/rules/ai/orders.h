// What companions have been told to do.
#pragma once

#include "world/world.h"

// The foe that it was told to attack, while the hero can see it; else NULL.
StatBlock *orders_quarry(const World *world, const StatBlock *companion);
// An attack that is over counts as following.
Order orders_in_force(const World *world, const StatBlock *companion);
// For COMMAND_ORDER. It takes no time.
Refusal orders_give(World *world, Command command);
