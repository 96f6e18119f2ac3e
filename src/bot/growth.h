// Getting stronger.
#pragma once

#include "bot/outlook.h"

Behaviour bot_study, bot_spend_points;
// Wears better gear, reads tomes, and drops old gear when the bag is nearly full.
Behaviour bot_sort_bag;
// Starts sustained powers that are worth their upkeep.
Behaviour bot_sustain;
