// The one place where queued consequences are resolved and time moves on.
#pragma once

#include "world/world.h"

// Resolves every waiting job, and those that they queue.
void resolver_drain(World *world);

// Runs everyone else until the hero must decide, a prompt opens or the run ends.
void resolver_run(World *world);
// Whether the blast that the hero is conjuring would hurt the hero, if it were let go now.
bool resolver_conjure_backfires(const World *world);
