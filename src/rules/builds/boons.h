// Boons: the choice of three powers, glyphs and artifacts that a level or a slain unique brings. An offer is
// worked out from the seed and the number of boons taken, so looking is free and reloading changes nothing.
#pragma once

#include "world/world.h"

int boons_owed(const World *world);
// Empty if none is owed, or if there is nothing left to offer.
BoonOffer boons_offer(const World *world);
// Takes the choice at `index`, or none for -1. `power` is the one that a glyph goes into, or that makes room.
Refusal boons_take(World *world, int index, PowerRef power);
Refusal boons_redraw(World *world);
