// What a power that draws does to the floor as it lands.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

// Uses up the lines around the shapes that `area` closes, and lays the rest of its stroke. Call it before the
// power's effects, which may move those who were caught.
void strokes_land(World *world, const Release *release, const Plan *area);
