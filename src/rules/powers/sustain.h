// Sustained powers: what they reserve, which of them may run together, and how they end.
#pragma once

#include "world/world.h"

// Takes `running.reserved` from the pool and from its maximum.
void sustain_start(World *world, StatBlock *block, Sustained running);
// Gives the maximum back, and a part of what was taken.
void sustain_dismiss(World *world, StatBlock *block, PowerRef power);
// Ends a power that could not be kept up: the maximum comes back, and nothing else.
void sustain_lapse(World *world, StatBlock *block, PowerRef power);
// Dismisses the running powers that `power`'s groups switch off.
void sustain_end_rivals(World *world, StatBlock *block, const PowerDef *power);

// Call after any change to what a creature's stats come from. It recomputes them, ends the sustained powers
// that it can no longer keep, newest first, and shows the result.
void sustain_settle(World *world, StatBlock *block);
// The same, where stats_refresh has seen the change already.
void sustain_settle_refreshed(World *world, StatBlock *block);
// Like sustain_settle, for the whole party, whose powers reach one another.
void sustain_settle_party(World *world);

// Settles every creature whose stats have changed because a modifier of theirs is a formula.
void sustain_settle_all_varying(World *world);
static inline void sustain_settle_varying(World *world) {
    if (world->content->stats_vary)
        sustain_settle_all_varying(world);
}
