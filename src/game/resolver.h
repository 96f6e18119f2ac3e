// The one place where time moves on.
#pragma once

#include "world/world.h"

// Runs everyone else until the hero must decide, a prompt opens or the run ends.
void resolver_run(World *world);
// Whether the blast that the hero is conjuring would hurt the hero, if it were let go now.
bool resolver_conjure_backfires(const World *world);
