// Experience, levels, and gaining and losing powers.
#pragma once

#include "world/world.h"

// The total experience that a level needs; 0 for level 1 and for any beyond the top.
int progress_xp_for(const World *world, int level);
void progress_gain_xp(World *world, int xp);

// Do nothing if it is already known, or was never learnt.
void progress_grant(World *world, StatBlock *block, PowerRef power);
void progress_revoke(World *world, StatBlock *block, PowerRef power);

bool progress_in_tree(const World *world, PowerRef power);
Refusal progress_can_learn(const World *world, PowerRef power);
Refusal progress_learn(World *world, PowerRef power);
Refusal progress_raise(World *world, DisciplineRef discipline);
// A whole action that uses the tome up.
Refusal progress_read(World *world, Item *tome);
