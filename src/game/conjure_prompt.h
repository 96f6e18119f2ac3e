// Which changes during the hero's conjure are worth stopping to ask "Go on?" about.
#pragma once

#include "world/world.h"

// Whether a player might answer no because of this alarm, which has been raised.
bool conjure_prompt_is_due(const World *world, Alarm alarm);
