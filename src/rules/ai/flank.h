// Keeps a doorway from being the answer to every band: those who would have to queue for the hero wind up the
// rules' `band_flank`, at a cell on the hero's far side.
#pragma once

#include "world/world.h"

// Returns whether it began to.
bool flank_begin(World *world, StatBlock *self);
