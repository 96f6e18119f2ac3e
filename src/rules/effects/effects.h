// Runs effects: decides their order and their recipients, and rolls their conditions, chances and amounts.
// What each kind then does is in types/. Previews call the same functions on a scratch world.
#pragma once

#include "rules/effects/effect_call.h"
#include "world/world.h"

// Lands a power on `centre`, and runs its effects there stage by stage (see EffectStage).
void effects_strike(World *world, const Release *release, Point centre);
// Runs a missile's flight effects in a cell that it has entered.
void effects_cross(World *world, const Job *job);
// Runs what each of a creature's traits has for the job's hook.
void effects_run_hook(World *world, const Job *job);
// What is left of the damage that `call` is about to deal, once its dealer's and its recipient's hooks have
// run.
int effects_before_damage(const EffectCall *call, DamageTypeRef type, int damage);
// Sets off the power with which a boss begins a phase.
void effects_begin_phase(World *world, const Job *job);
// A plot's or a terrain's effects, which go to `user` by default. `target` may be NULL. Nobody is blamed
// for harm that they do.
void effects_run_list(World *world, EffectList effects, StatBlock *user, StatBlock *target,
                      TerrainRef terrain);
// What the terrain does to a walker who stands in it.
void effects_run_ground(World *world, StatBlock *block);
