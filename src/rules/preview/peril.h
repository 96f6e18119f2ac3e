// What would become of a hero who stayed put until the foes' painted attacks had landed, and all had hit. The
// timeline runs on a scratch world, so each meets what the last has left: a parry spent, a barrier broken, a
// caster dead. It goes by the true map, since the paint shows where they land.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

Peril peril_of_hero(const World *world);
