// What quests do to floors: [change] records, applied on arriving so that generation need know no flag.
#pragma once

#include "world/world.h"

// Whether the change names that floor, or its depth.
bool floor_changes_reach(const Content *content, const ChangeDef *change, FloorRef floor);
// Before the floor is shown: notes each change that is due in the level, and moves creatures and items.
// Returns where those that are new begin in the level's list.
int floor_changes_settle(World *world);
// Once it is shown: tells of the level's changes from the one numbered `first`, and runs their effects.
void floor_changes_announce(World *world, int first);
