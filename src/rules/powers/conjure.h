// Breaking and ending a power that is winding up or being channelled.
#pragma once

#include "world/world.h"

// Whether an interrupt of this level would break what the creature is conjuring.
bool conjure_breaks_at(const World *world, const StatBlock *block, int level);
// The percent chance that this much damage breaks it; may lie outside 0 to 100.
int conjure_break_chance(const World *world, const StatBlock *block, int damage);
bool conjure_rolls_break(World *world, const StatBlock *block, int damage);

// Breaks a conjure. Nothing is paid; the caster staggers, and a monster's power goes on cooldown. Does
// nothing without a conjure.
void conjure_break(World *world, StatBlock *block, CreatureHandle breaker);
// Takes up to `level` off the poise of one who is conjuring. Returns whether any was lost.
bool conjure_chip(World *world, StatBlock *block, int level);
// Breaks a conjure if the level is above the poise that is left, and otherwise chips that. Level 0 is no
// attempt.
void conjure_interrupt(World *world, StatBlock *block, int level, CreatureHandle breaker);
// Ends a conjure, and leaves the creature's next turn alone.
void conjure_clear(World *world, StatBlock *block);
// The same, and shown as an interrupt, though nobody has broken it.
void conjure_lose(World *world, StatBlock *block);
// Applies what a monster loses when its conjure ends without a cast.
void conjure_forfeit(World *world, StatBlock *block);
