// Effects as they really happen.
#pragma once

#include "world/world.h"

// A release lands.
void effects_strike(World *world, const Release *release, Point centre);
void effects_run_hook(World *world, const Job *job);
void effects_begin_phase(World *world, const Job *job);
// A plot's or a terrain's effects, for `user`. `target` may be NULL.
void effects_run_list(World *world, EffectList effects, StatBlock *user, StatBlock *target,
                      TerrainRef terrain);
// What the terrain does to a walker who stands in it.
void effects_run_ground(World *world, StatBlock *block);
