// Which sustained powers the bot keeps running.
#pragma once

#include "tools/bot/outlook.h"

// What starting the planned power adds each round, less what it would switch off.
Worth sustain_gain(Outlook *outlook, const Plan *plan);
// Between fights, starts the sustained powers that are worth their upkeep.
Behaviour bot_sustain;
// Call with each command that the bot gives.
void sustain_note(Outlook *outlook, Command chosen);
