// When the bot drinks a healing potion or mends its wounds.
#pragma once

#include "tools/bot/outlook.h"

// Drinks a healing potion when the next blows could kill, or when wounds have piled up.
Behaviour bot_drink;

bool survive_is_low(const Outlook *outlook);
// Drinks a healing potion if health is low, whatever attack is coming.
bool survive_drink_if_low(Outlook *outlook);
// Whether a power heals whoever uses it on itself.
bool survive_heals(const PowerDef *power);
