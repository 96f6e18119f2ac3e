// Takes a monster off the board for a time, and brings it back.
#pragma once

#include "world/world.h"

// The hero, companions, bosses and stakes stay, since a floor's fights and stairs depend on them.
void banishment_begin(World *world, StatBlock *block, int rounds);
// It comes back to its cell or the nearest room, and waits another round if there is none.
void banishment_end(World *world, StatBlock *block);
// Takes a monster off the floor for good, with no death. Those who cannot be banished stay.
void banishment_dismiss(World *world, const StatBlock *block);
