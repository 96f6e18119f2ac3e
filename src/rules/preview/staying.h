// Lets time run on in a live scratch world, with the hero standing still, until the foes' painted attacks
// have landed. What those leave behind to go off later is not waited for: it will be painted in good time.
#pragma once

#include "world/world.h"

// The tick at which the last of the wind-ups and painted hazards that are now under way goes off.
Tick staying_horizon(const World *scratch);
// Passes one moment, or returns false if it is beyond the horizon and no attack is still on its way.
bool staying_step(World *scratch, Tick horizon);
