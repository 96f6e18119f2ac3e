// Buffs and debuffs with durations.
#pragma once

#include "world/world.h"

// These two change nothing but `block`, so they also work on a copy. They return whether anything changed: a
// status does not take hold on the immune, nor a stun on someone who has not acted since the last.
bool status_put(const World *world, StatBlock *block, StatusRef status, int rounds, CreatureHandle source);
bool status_take_off(const World *world, StatBlock *block, StatusRef status);

// The same with all their consequences.
void status_apply(World *world, StatBlock *block, StatusRef status, int rounds, CreatureHandle source);
void status_cure(World *world, StatBlock *block, StatusRef status);

// Ends those that have run out, and holds whose other party is gone.
void status_expire(World *world, StatBlock *block);
