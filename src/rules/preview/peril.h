// What the painted attacks would do to a hero who stayed put.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

Peril peril_of_hero(const World *world);
