// How a stake's peril is set going once its band is awake: by the stake itself, or by one of its guards.
#pragma once

#include "world/world.h"

// Both return whether the turn was spent.
// The turn of a stake that is to be stopped.
bool peril_use_begin_rite(World *world, StatBlock *stake);
// If it falls to this guard to attack what is to be protected, it does so or goes nearer.
bool peril_use_assail(World *world, StatBlock *self);
