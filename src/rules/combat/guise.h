// What follows when statuses change a creature's side, form or behaviour. The guise itself is derived by
// stats_refresh, so nothing has to be put back when a status ends.
#pragma once

#include "world/world.h"

// An arena opens only on its boss's death, so the boss must not stay out of the hero's reach for long.
enum { LONGEST_BOSS_TURNING = 10 }; // rounds

// Does what the block's `guise_change` calls for.
void guise_settle(World *world, StatBlock *block);
// The hero never changes sides. A status that would turn the hero keeps them from aiming at its source.
bool guise_protects(const World *world, const StatBlock *user, const StatBlock *target);
