// Powers: the one way in which anyone uses one. Conjure, then cast; the impact is queued for the
// HazardManager.
#pragma once

#include "world/world.h"

// A whole action, unless it is refused or dismisses a sustained power. Call it on the user's turn.
Refusal powers_activate(World *world, StatBlock *user, PowerRef power, Aim aim);

// Call when a conjurer's turn comes. If the power can no longer be cast it fizzles and nothing is paid.
void powers_finish_conjure(World *world, StatBlock *user);
// The cast itself, for a plan and release from planner_prepare: it pays, spends the delay and queues the
// release. A channel keeps `aim` for its repeats.
void powers_cast(World *world, StatBlock *user, const Plan *plan, const Release *release, Aim aim);
// Casts a power out of turn, if it could be used at that aim. It is paid for, but takes no time and does not
// wind up. One with no cooldown is not cast, since nothing would then stop it from answering itself.
void powers_unleash(World *world, StatBlock *user, PowerRef power, Aim aim);
// The end of a cast: queues a power that has been paid for, and the hooks that hear of it.
void powers_let_go(World *world, const StatBlock *user, const Release *release, int cost, bool spends_charge);
// `power` is `ref` as it stands for the user.
void powers_start_cooldown(const World *world, StatBlock *user, PowerRef ref, const PowerDef *power);
