// Draws what the stairs to a floor promise. The draw depends only on the seed and on the stairs taken so far,
// so a fork shows the same each time that the hero looks.
#pragma once

#include "world/world.h"

// Fills `count` promises, which differ as far as the data allows. Only a choice of several has a wager.
void promises_draw(const World *world, FloorRef floor, Promise *promises, int count);
