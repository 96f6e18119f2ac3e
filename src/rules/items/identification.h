// Identifying items: which the hero knows by sight, and how one becomes known.
#pragma once

#include "world/world.h"

// Identifies an item, so that it shows as itself from now on. Returns whether it was unknown.
bool identification_learn(World *world, ItemRef item);
// Identifies an item, and says so in the log.
void identification_announce(World *world, ItemRef item);
// Whether the hero has this power only from the look of an unknown item.
bool identification_is_disguise(const World *world, PowerRef power);
