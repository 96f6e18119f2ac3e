// What a power costs its user.
#pragma once

#include "world/world.h"

// Before modifiers and fatigue.
int costs_base(const World *world, const StatBlock *user, const Cost *cost);
// After them.
int costs_of_power(const World *world, const StatBlock *user, const PowerDef *power);
