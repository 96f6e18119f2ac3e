// The start and the end of a creature's own turn: their hooks, and the statuses and cooldowns that count
// them.
#pragma once

#include "world/world.h"

// Takes the turn one stage on: starts it, ends it, or passes one in which the creature cannot act.
void turns_advance(World *world, StatBlock *block);
