// A theme's pulse: a power that goes off every few rounds of a fight, and that effects can bring on or put
// off.
#pragma once

#include "world/world.h"

// When it will go off; 0 if the floor has none, or its count is standing still.
Tick pulse_due_at(const World *world);
// The count runs only while the hero is hunted, so that there is nothing to gain by waiting before a fight.
void pulse_end_round(World *world, bool hunted);
// Sets it off at once, and starts the count again. `ringer` gets the credit, and may be NULL.
void pulse_set_off(World *world, const StatBlock *ringer);
// Negative rounds bring it nearer, though no nearer than the end of this round.
void pulse_delay(World *world, int rounds);
