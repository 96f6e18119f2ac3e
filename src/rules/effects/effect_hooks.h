// Runs the hooks of a creature's traits: those that were queued, and those that come before something.
#pragma once

#include "rules/effects/effect_call.h"

void effects_run_hook(World *world, const Job *job);
// Whether a power that has been paid for leaves its user, who may be NULL.
bool effect_hooks_allow_cast(World *world, const StatBlock *user, const Release *release);
// What is left of the damage that `call` is about to deal, once its dealer's and its recipient's hooks have
// run.
int effect_hooks_before_damage(const EffectCall *call, DamageTypeRef type, int damage);
// The same for healing, the rounds of `status`, or (as 1 or 0) whether a power lands at all.
int effect_hooks_before(const EffectCall *call, Hook hook, int amount, StatusRef status);
// Gives a recipient whose health has reached 0 its chance to live, and returns whether it now has health.
bool effect_hooks_save_life(const EffectCall *call, DamageTypeRef type, int damage);
