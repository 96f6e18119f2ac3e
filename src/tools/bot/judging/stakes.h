// Sizes up the hero and the fight, to set the rates at which the bot trades damage, health and time.
#pragma once

#include "tools/bot/outlook.h"

// Brings the memory's FightingStyle up to date, and sets the stakes from the foes in sight, if there are any.
void stakes_assess(Outlook *outlook);
// Sets the stakes of an ordinary fight instead, by which gear and new powers are judged.
void stakes_suppose_usual(Outlook *outlook);
