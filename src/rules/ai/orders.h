// Giving orders to companions, and reading which order each is following.
#pragma once

#include "world/world.h"

// The foe that a companion was told to attack, while the hero can see it; else NULL.
StatBlock *orders_target(const World *world, const StatBlock *companion);
// The order that a companion is following. An attack on a foe that is gone counts as ORDER_FOLLOW.
Order orders_in_force(const World *world, const StatBlock *companion);
// For COMMAND_ORDER. It takes no time.
Refusal orders_give(World *world, Command command);
