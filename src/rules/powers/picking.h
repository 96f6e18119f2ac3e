// Narrows the creatures in a power's area to those that its `only`, `picks` and `pick_by` ask for.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

// Whether the power's `only` is true of the creature.
bool picking_allows(const World *world, const Release *release, const StatBlock *block);
// The lowest is picked first. Of equals, that is the nearest to `from`.
int64_t picking_rank(PickOrder order, const StatBlock *block, Point from);
// Keeps the best victims, in order. A random pick is left until the power lands.
void picking_choose(const World *world, const Release *release, Plan *plan);
// Makes any random pick, and drops the cells of all who were not picked.
void picking_land(World *world, const Release *release, Plan *plan);
