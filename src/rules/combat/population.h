// Creatures coming into the world and leaving it. Adding one may move the others in memory.
#pragma once

#include "world/world.h"

// Adds a creature at a free cell, with its gear and full pools, due to act now. A monster of 0 is the hero.
StatBlock *population_add(World *world, MonsterRef monster, ClassRef hero_class, Point at,
                          Awareness awareness);
// Makes an elite of a creature that has just been added.
void population_make_elite(World *world, StatBlock *block, EliteRef elite);
// For one that has just been added. It does nothing to a monster that gains nothing by levels.
void population_raise_to_level(const World *world, StatBlock *block, int level);
// Summons a monster at or near `at`; NULL if there is no room. It hunts, and acts after a step's time.
StatBlock *population_summon(World *world, MonsterRef monster, Point at, const Caster *summoner);

// Runs a death's hooks, and gives its experience and drops. A later job removes the body, so that those hooks
// can still read it.
void population_resolve_death(World *world, const Job *death);
void population_remove(World *world, CreatureHandle handle);
// Ends the run if the hero is dead, or if the last boss is dead and its dialogue is over. If both die, the
// run is won. Call it only when no death is queued.
void population_check_outcome(World *world);
// Restores a creature that has been taken off a level to life and full health.
void population_revive(World *world, StatBlock *block);
