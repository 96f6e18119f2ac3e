// How much a wind-up can withstand. Interrupts that are too weak to break it chip its caster's poise.
#pragma once

#include "world/world.h"

// These need the creature to be conjuring.

int poise_left(const World *world, const StatBlock *block);
// The strongest interrupt that would not break it at this moment.
int poise_withstands(const World *world, const StatBlock *block);
// Takes up to `level` off. Returns whether any was lost.
bool poise_chip(const World *world, StatBlock *block, int level);
