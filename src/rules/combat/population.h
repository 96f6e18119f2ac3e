// Creatures coming into the world and leaving it. Adding one may move the others in memory.
#pragma once

#include "world/world.h"

// With its gear and full pools, at a free cell, due to act now. A monster of 0 is the hero.
StatBlock *population_add(World *world, MonsterRef monster, ClassRef hero_class, Point at,
                          Awareness awareness);
// For one that has just been added.
void population_make_elite(World *world, StatBlock *block, EliteRef elite);
// At or near `at`; NULL if there is no room. It hunts, and acts after a step's time.
StatBlock *population_summon(World *world, MonsterRef monster, Point at, const Caster *summoner);

// Hooks, experience and drops. The body goes with a later job, so that those hooks can still read it.
void population_mourn(World *world, const Job *death);
void population_remove(World *world, CreatureHandle handle);
// Ends the run if the hero is dead, or the last boss is and has had its say. If both die, it is won. Call it
// only when no death is waiting.
void population_check_outcome(World *world);
// Makes whole one who has been taken off a level.
void population_revive(const World *world, StatBlock *block);
