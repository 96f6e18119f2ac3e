// Whom the run's revisions bind. Their traits reach a creature through rules/combat/stats.h.
#pragma once

#include "world/world.h"

// Whether one that is in force binds the creature. Refresh a creature's stats after changing its own side.
bool revisions_bind(const World *world, RevisionRef revision, const StatBlock *block);

// By its record or by a revision.
bool revisions_seeks_sigils(const World *world, const StatBlock *block);
bool revisions_keep_wounds(const World *world, const StatBlock *block);
