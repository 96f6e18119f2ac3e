// Changing the map: opening, breaking and the reaction table.
#pragma once

#include "rules/preview/viewer.h"

// A set of damage types: bit (DamageTypeRef - 1).
typedef unsigned DamageSet;

static inline DamageSet damage_set_of(DamageTypeRef type) {
    return type ? 1U << (type - 1) : 0U;
}
// The types that a power's own effects deal in this caster's hands.
DamageSet terrain_damage_in(EffectList effects, const Caster *caster);
DamageSet terrain_damage_of(const PowerDef *power, const Caster *caster);

// The next reaction after `after` (0 to start) that this damage would set off in a cell; 0 if there is no
// other.
ReactionRef terrain_next_reaction(const Viewer *viewer, Point at, DamageSet damage, ReactionRef after);
// Sets off a cell's reactions to damage. With `spreading`, only those that spread go off; otherwise a
// placeable with no reaction is knocked open. Returns whether anything reacted.
bool terrain_react(World *world, Point at, DamageSet damage, const Caster *caster, bool spreading);

// What a bump would open in a cell; 0 if nothing.
TerrainRef terrain_openable(const Content *content, Cell cell);
// Whether it needs a key that the hero lacks. From the inside, a lock needs none.
bool terrain_is_locked(const World *world, TerrainRef terrain, Point at);
// Only the hero opens locks, secrets and choices.
bool terrain_open(World *world, Point at, CreatureHandle opener);
// Opens the secret doors next to the hero.
void terrain_find_secrets(World *world);
void terrain_siege(World *world, Point at);
// Changes a cell's terrain. It leaves the outer ring, stairs and an arena's doorways alone, and never walls
// anybody or anything in.
void terrain_change(World *world, Point at, TerrainRef terrain);
// Like terrain_change, and removes `from` even if one of the two is a prop and the other is ground.
void terrain_replace(World *world, Point at, TerrainRef from, TerrainRef to);
// Shows the hero the map and its traps.
void terrain_reveal(World *world, Point centre, int radius);
