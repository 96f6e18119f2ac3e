// Sizing up the hero and the fight.
#pragma once

#include "tools/bot/outlook.h"

// Brings the memory's Style up to date, and sets the stakes: those of the foes in sight, if there are any.
void stakes_assess(Outlook *outlook);
// Sets those of an ordinary fight instead, by which gear and lessons are judged.
void stakes_suppose_usual(Outlook *outlook);
