// Hooks that answer what their owner sees another creature do or suffer.
#pragma once

#include "world/world.h"

// Queues the hook for each foe of `subject` who sees it. A death concerns its friends too.
void witnesses_tell(World *world, Hook hook, const StatBlock *subject, Occasion occasion);
