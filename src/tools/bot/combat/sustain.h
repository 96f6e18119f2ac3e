// Which sustained powers to keep up.
#pragma once

#include "tools/bot/outlook.h"

// What starting the planned power adds each round, less what it would switch off.
Worth sustain_gain(Outlook *outlook, const Plan *plan);
// Starts those that are worth their upkeep, before the next fight.
Behaviour bot_sustain;
