// The handicap that the hero took with a stair. It lasts until they reach another floor that is new.
#pragma once

#include "world/world.h"

// On first arriving, once the floor is shown.
void wagers_begin(World *world);
void wagers_end_round(World *world);

// The one that holds where the hero is; 0 if none does.
WagerRef wagers_in_force(const World *world);
// Until its stake is lost; 0 if none is at risk.
int wagers_stake_rounds(const World *world);
