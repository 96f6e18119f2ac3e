// Runs the hooks of a creature's traits: those that were queued, and those that come before something.
#pragma once

#include "rules/effects/effect_call.h"

void effects_run_hook(World *world, const Job *job);
// A power that has been paid for, as it leaves its user, who may be NULL. It may be a copy in `room` with
// another aim, or NULL if it is cancelled.
const Release *effect_hooks_before_cast(World *world, const StatBlock *user, const Release *release,
                                        Release *room);
// Whom a power that is about to land on the recipient does land on; NULL for nobody.
StatBlock *effect_hooks_choose_victim(const EffectCall *call);
// What is left of the damage that `call` is about to deal, once its dealer's and its recipient's hooks have
// run.
int effect_hooks_before_damage(const EffectCall *call, DamageTypeRef type, int damage);
// The same for healing, a drain, a move, or the rounds of `status`.
int effect_hooks_before(const EffectCall *call, Hook hook, int amount, StatusRef status);
// Gives a recipient whose health has reached 0 its chance to live, and returns whether it now has health.
bool effect_hooks_save_life(const EffectCall *call, DamageTypeRef type, int damage);
