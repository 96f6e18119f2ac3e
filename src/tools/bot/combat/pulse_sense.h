// What the floor's pulse means for the bot's choices. The turn preview says what it does, so that any pulse
// is understood.
#pragma once

#include "tools/bot/outlook.h"

// Whether it comes in time to stop all that is painted on the hero's cell.
bool pulse_sense_spares_hero(Outlook *outlook, Tick lands_at);
// Whether it would break this wind-up of the hero's.
bool pulse_sense_spoils(Outlook *outlook, Command use, const Plan *plan);
