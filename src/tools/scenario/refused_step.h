// Words a `do` line that the game would not take.
#pragma once

#include "content/content.h"
#include "protocol/command.h"

// Such as "the game refuses 'use fireball a' (Not enough mana.)".
const char *refused_step_text(const Content *content, const ScenarioStep *step, Refusal refusal,
                              Arena *arena);
