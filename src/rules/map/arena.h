// A boss's arena shuts behind the hero and opens when the boss is gone.
#pragma once

#include "world/world.h"

void arena_update(World *world);
void arena_unseal(World *world);
// Whether one more step could shut the hero in with a boss.
bool arena_is_one_step_away(const World *world);
