// Lands powers, and runs the other lists of effects that are not hooks. Previews call the same functions on a
// scratch world.
#pragma once

#include "rules/effects/effect_hooks.h"
#include "world/world.h"

// Lands a power on `centre`, and runs its effects there stage by stage (see EffectStage).
void effects_strike(World *world, const Release *release, Point centre);
// Runs a missile's flight effects in a cell that it has entered.
void effects_cross(World *world, const Job *job);
// Sets off the power with which a boss begins a phase.
void effects_begin_phase(World *world, const Job *job);
// A plot's or a terrain's effects, which go to `user` by default. `target` may be NULL. Nobody is blamed
// for harm that they do.
void effects_run_list(World *world, EffectList effects, StatBlock *user, StatBlock *target,
                      TerrainRef terrain);
// What the terrain does to a walker who stands in it.
void effects_run_ground(World *world, StatBlock *block);
