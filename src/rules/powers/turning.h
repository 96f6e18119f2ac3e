// Making a wind-up land somewhere else, and the sigil that this earns.
#pragma once

#include "world/world.h"

// The creature has been moved from `from`. A wind-up that starts from its caster goes along, and keeps its
// direction.
void turning_carry(const World *world, StatBlock *block, Point from);
// The ground has turned under it, clockwise, and such a wind-up turns too.
void turning_spin(const World *world, StatBlock *block, int eighths);
// Aims a wind-up so that it lands on `to` once its caster has been carried to `from` and spun by `eighths`.
void turning_lead(const World *world, StatBlock *block, Point from, Point to, int eighths);

// These two return false, and do nothing, unless the creature is winding up something that is aimed.

// Swings it about its caster, clockwise.
bool turning_swing(World *world, StatBlock *block, int eighths);
// Aims it at a cell. A power that needs a direction cannot be aimed at its own caster, so it is then aimed
// straight away from `from`.
bool turning_redirect(World *world, StatBlock *block, Point at, Point from);

// A foe's wind-up catches its own side off guard. For any other blow this is 100.
int turning_damage_percent(const World *world, const Release *release, const StatBlock *victim);
// The release has hurt `victim`, who is on its caster's side or is its caster.
void turning_note_blow(World *world, const StatBlock *victim, const Release *release);
// Writes the earned sigil under the hero, if `foe` is one.
void turning_reward_hero(World *world, const StatBlock *foe);
// Counts a hazard that is about to be written, if it is the hero's earned sigil. Returns false once the hero
// has had all that the rules allow between two kills, so that a harmless caster cannot be milked for them.
bool turning_allows_hazard(World *world, const Job *spawn);
