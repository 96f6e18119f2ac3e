// How the bot spends points, specialises and chooses from tomes.
#pragma once

#include "tools/bot/outlook.h"

// Answers the prompt of a tome.
Behaviour bot_choose_from_tome;
// Specialises, raises a discipline or learns a power.
Behaviour bot_spend_points;
