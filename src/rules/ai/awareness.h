// Whether each monster sleeps, wanders or hunts, and how sight, light, noise and damage change that.
#pragma once

#include "world/world.h"

void awareness_hunt(World *world, StatBlock *block, Point foe_at);
// The hurt creature and its pack start hunting. A neutral turns on the hero's side if that is who hurt it.
void awareness_on_hurt(World *world, StatBlock *block, const Caster *attacker);
// Makes the sleeping and wandering monsters within `radius` come to look.
void awareness_noise(World *world, Point at, int radius);

// Whether `foe` is in the creature's sight, and neither too stealthy nor invisible.
bool awareness_could_notice(const World *world, const StatBlock *block, const StatBlock *foe);
// At the start of a monster's turn: the nearest foe that it has in sight and has noticed, or NULL.
StatBlock *awareness_update(World *world, StatBlock *block);

// Whether a monster faces one of the other faction, and neither has struck yet.
bool awareness_in_standoff(const World *world, const StatBlock *block);
// Whether anything hunts the hero, and from how many steps away the nearest does (INT_MAX if none).
bool awareness_hunted(const World *world);
int awareness_nearest_hunter(const World *world, Point at);

static inline bool awareness_leaves_no_trail(const StatBlock *block) {
    return stat_block_is(block, STAT_STEALTH) || stat_block_is(block, STAT_INVISIBLE);
}
// Whom a status obliges it to fight; NULL if there is none.
const StatBlock *awareness_taunter(const World *world, const StatBlock *block);
// The nearest creature that it could notice, or NULL.
const StatBlock *awareness_nearest_of_any_side(const World *world, const StatBlock *block);
