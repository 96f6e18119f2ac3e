// Puts a boss fight back as it first was, for a hero who has died in it and will return.
#pragma once

#include "world/world.h"

// Does nothing unless the current floor's boss is alive and its fight has begun. It queues jobs.
void boss_reset(World *world);
