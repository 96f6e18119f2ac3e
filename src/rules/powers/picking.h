// Narrows the creatures in a power's area to those that its `only`, `picks`, `best` and `pick_by` ask for.
#pragma once

#include "protocol/plan.h"
#include "rules/preview/viewer.h"

// Whether the power's `only` is true of the creature. Here and below, `index` is how many came before it.
bool picking_allows(const World *world, const Release *release, const StatBlock *block, int index);
// Whether the cell holds a placeable thing that the power seeks, and that its `only` allows.
bool picking_finds_thing(const Viewer *viewer, const Release *release, Point at, int index);
// The lowest is picked first. Of equals, that is the nearest to `from`. `block` is whoever is at `at`, or
// NULL.
int64_t picking_rank(const World *world, const Release *release, const StatBlock *block, Point at, Point from,
                     int index);
// Keeps the best victims, in order. A random pick is left until the power lands.
void picking_choose(const Viewer *viewer, const Release *release, Plan *plan);
// Makes any random pick, and drops the cells of all who were not picked.
void picking_land(World *world, const Release *release, Plan *plan);
bool picking_has_victim_at(const Plan *plan, Point at);
