// Running a dialogue. The open dialogue is saved state, which later commands answer.
#pragma once

#include "world/world.h"

// False if that voice has nothing to say. `speaker` is the creature that has it, or NULL.
bool dialogue_begin(World *world, MonsterRef voice, const StatBlock *speaker);
// The rest are for an open talk. At least one of its choices is always open.
void dialogue_describe(const World *world, PromptView *view);
bool dialogue_is_binding(const World *world);
Refusal dialogue_choose(World *world, int index);
