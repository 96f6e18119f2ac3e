// When and how the bot runs from a fight.
#pragma once

#include "tools/bot/outlook.h"

// With nothing left to drink and the fight going badly, leaves by the stairs or by a teleport.
Behaviour bot_retreat;

// Heads for stairs within that many steps, unless it has fled this floor `most_times` already.
bool retreat_by_stairs(Outlook *outlook, int steps, int most_times);
