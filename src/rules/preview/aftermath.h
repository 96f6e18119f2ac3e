// What follows a cast through the terrain: fire that spreads round by round, and what that sets off. The
// power is let go in a scratch world, and rounds pass there until nothing more reacts.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

// Fills the aftermath of a whole plan of the hero's, as far as the hero knows the map.
void aftermath_trace(const World *world, Plan *plan);
