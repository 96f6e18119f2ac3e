// Gear beside what it would replace.
#pragma once

#include "world/world.h"

// Everything that wearing it does, and unless it is `worn`, every difference from what is.
void tooltip_gear(Tooltip *tooltip, const World *world, ItemStack item, bool worn);
// A line for each stat that either has.
void tooltip_gear_stats(Tooltip *tooltip, const Content *content, ItemStack item, ItemStack old);
