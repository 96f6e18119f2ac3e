// Ground that carries. As each round ends it moves whoever stands still on it, with their wind-ups, and any
// prop that is `carried`. Walkers keep their footing, so no route depends on which way a belt runs.
#pragma once

#include "world/world.h"

// Whether the ground under the creature would carry or swing it, were it to stand still.
bool belts_bear(const World *world, const StatBlock *block);
void belts_end_round(World *world);
// Moves everything on them by a cell now, walkers too.
void belts_lurch(World *world);
void belts_reverse(World *world);

// Fills `later` with the creature as the belts will have left it by `when`, if nobody does anything new. It
// shares the creature's lists, so it is only to be read.
void belts_foresee(const World *world, const StatBlock *block, Tick when, StatBlock *later);
// Corrects the wind-up that the creature has just begun for how far the belts will take it and its foe.
void belts_lead_aim(World *world, StatBlock *block, const StatBlock *foe);
