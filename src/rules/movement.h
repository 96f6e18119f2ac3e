// Walking, being pushed and blinking.
#pragma once

#include "rules/perception.h"

// Swaps with whoever is at `to`. What waits in the cell is queued.
void movement_place(World *world, StatBlock *block, Point to, MoveKind motion);
// A whole action: one step to a neighbouring cell.
void movement_step(World *world, StatBlock *block, Point to);

// Where a creature ends up when driven `cells` away from `from`, or toward it for negative cells. It stops at
// anything solid, and in anything harmful.
Point movement_shove_end(const Viewer *viewer, const StatBlock *block, Point from, int cells);

// Whether `target` has just stepped away from `pursuer` this many times running.
bool movement_is_fleeing(const StatBlock *target, const StatBlock *pursuer, int steps);
