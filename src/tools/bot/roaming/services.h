// What a shop's services are worth to the bot, read from their effects.
#pragma once

#include "tools/bot/outlook.h"

// For each round of fighting, as gear is. 0 for one that would not help.
Worth services_worth(Outlook *outlook, const ItemDef *service);
// Whether the run has no floor below this one, so that gold has no later use.
bool services_is_last_floor(const Outlook *outlook);
