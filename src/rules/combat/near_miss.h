// Near misses: a painted blow that lands beside a creature, or on the cell that it has just left.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

// The creature has come from `from`, by a step or in any other way.
void near_miss_note_move(const World *world, StatBlock *block, Point from);
void near_miss_forget(StatBlock *block);

// The release is about to strike `area`. Queues `on_near_miss` for each foe of its caster whom it just
// misses.
void near_miss_note_blow(World *world, const Release *release, const Plan *area);
