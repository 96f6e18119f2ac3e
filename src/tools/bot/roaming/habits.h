// Which powers the bot really uses. A card can promise much that fights never call for.
#pragma once

#include "tools/bot/outlook.h"

void habits_note(Outlook *outlook, Command command);
// About 1 for a power that is new, or used about as often as it could be expected to be.
double habits_weight(const Outlook *outlook, PowerRef power);
