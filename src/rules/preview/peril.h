// What the foes' painted attacks would do to a hero who stayed put. They are run in order on one scratch
// world, so that each meets what the last has left: a parry spent, a barrier broken, a caster dead. They go
// by the true map, since the paint shows where they land, and all are supposed to hit.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

Peril peril_of_hero(const World *world);
