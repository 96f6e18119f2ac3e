// Where a monster or companion steps. Each enemy_step_ function returns whether it took a step, which is a
// whole action.
#pragma once

#include "world/world.h"

// Whether it could enter the cell, and knows of nothing to fear there.
bool enemy_would_stand(const World *world, const StatBlock *self, Point at);
// Whether its way to the hero is at most that long, and is somewhere one cell wide.
bool enemy_must_file(World *world, const StatBlock *self, int most_steps);

bool enemy_step_toward(World *world, StatBlock *self, Point goal);
// Steps along a straight line only, which is all that wandering needs.
bool enemy_drift_toward(World *world, StatBlock *self, Point goal);
bool enemy_step_away(World *world, StatBlock *self, Point from);
// To any free neighbour that it does not know to be harmful.
bool enemy_step_at_random(World *world, StatBlock *self);
// Steps out of a hazard or a blast that the monster knows of, staying as near `foe_at` as it can.
bool enemy_step_to_safety(World *world, StatBlock *self, Point foe_at);
// Lets the hero, who is at `from`, into its cell. It stays to be swapped, unless it fears `from` and can
// stand aside, which takes no time. Returns false if it could only be swapped into harm.
bool enemy_make_way(World *world, StatBlock *self, Point from);
// Steps toward a free, charged sigil, if there is one within a few steps.
bool enemy_step_to_sigil(World *world, StatBlock *self);
// Onto a sigil that the other side has written, if that is a step away and no further from the foe.
bool enemy_step_to_spoil(World *world, StatBlock *self, const StatBlock *foe);
