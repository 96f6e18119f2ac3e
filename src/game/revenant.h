// The earlier hero whose grave the run drew, who stands on the floor where they fell.
#pragma once

#include "world/world.h"

// Says where they are, as the run begins.
void revenant_foretell(World *world);
// These two are for a floor that the hero has come to for the first time: before it is activated, and after.
void revenant_raise(World *world);
void revenant_announce(World *world);
