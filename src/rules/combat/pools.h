// How a creature's resources begin, and how time and rest change them.
#pragma once

#include "world/world.h"

// What a creature begins with. Its stats must be fresh.
int pools_start(const World *world, const StatBlock *block, Pool pool);
// Sets every pool to that.
void pools_begin(const World *world, StatBlock *block);
// A round's regeneration, gain and decay. `hunted` is whether the hero is. Returns the health that is held
// back for a `before_heal` hook to see.
int pools_end_round(const World *world, StatBlock *block, bool hunted);
// Whether resting would fill the pool. One that is decaying would keep a rest going for ever.
bool pools_rest_fills(const World *world, const StatBlock *block, Pool pool);
