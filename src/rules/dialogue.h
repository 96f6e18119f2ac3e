// Talking. It is saved state that later commands answer.
#pragma once

#include "world/world.h"

// False if the speaker has nothing to say.
bool dialogue_begin(World *world, const StatBlock *speaker);
// The choices whose conditions hold, in order. Returns how many.
int dialogue_choices(const World *world, const DialogueChoice *choices[MAX_CHOICES]);
// With no choices on offer, 0 leaves.
Refusal dialogue_choose(World *world, int index);
