// Carries out the queued Jobs, for a real turn and for a forecast alike.
#pragma once

#include "world/world.h"

// Resolves every job and all that follows from them at this tick.
void job_resolver_drain(World *world);
