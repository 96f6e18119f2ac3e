// Building the hero.
#pragma once

#include "tools/bot/outlook.h"

// Answers the prompt of a tome.
Behaviour bot_study;
// Specialises, raises a discipline or learns a power.
Behaviour bot_spend_points;
