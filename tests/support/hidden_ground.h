// For tests that compare a preview with its turn. A preview runs on the map as the player remembers it.
#pragma once

#include "world/world.h"

// Whether, under paint or near someone in view, there is ground or a prop that could react and is not as the
// player remembers it.
bool hidden_ground_is_near(const World *world);
