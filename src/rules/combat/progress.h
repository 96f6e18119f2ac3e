// Experience, levels, and gaining and losing powers.
#pragma once

#include "rules/combat/known_powers.h"

// The total experience that a level needs; 0 for level 1 and for any beyond the top.
int progress_xp_for(const World *world, int level);
// The next level that brings a power point; 0 if none does.
int progress_next_power_level(const World *world);
void progress_gain_xp(World *world, int xp);
// Brings each companion up to the hero's level.
void progress_raise_companions(World *world);

// Whether a creature has a power permanently. One that an item grants does not count, since it is still worth
// learning.
bool progress_has_for_good(const World *world, const StatBlock *block, PowerRef power);
// Gives a power from a tome or a plot. If the hero had spent a point on it, the point is refunded.
void progress_grant(World *world, StatBlock *block, PowerRef power);
// Takes back a power that progress_grant gave, but not one that was bought.
void progress_revoke(World *world, StatBlock *block, PowerRef power);

bool progress_in_tree(const World *world, PowerRef power);
Refusal progress_can_learn(const World *world, PowerRef power);
Refusal progress_learn(World *world, PowerRef power);
Refusal progress_raise(World *world, DisciplineRef discipline);

// The powers that count toward the rules' `most_powers`: those that the hero has for good, and has to press.
int progress_pressed_powers(const World *world, PowerList *powers);
bool progress_lacks_room_for(const World *world, PowerRef power);
// If there is no room for `wanted`, the hero forgets `given_up`, whose glyphs come loose.
Refusal progress_make_room(World *world, PowerRef wanted, PowerRef given_up);

bool progress_may_specialise(const World *world);
Refusal progress_specialise(World *world, SpecialisationRef ref);
// Does nothing unless world_can_respec.
void progress_respec(World *world);
