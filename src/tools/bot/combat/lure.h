// Drawing foes who chase the hero into cells that their own side has painted. The turn preview has a foe with
// a free choice stand still, so the bot guesses at where each will walk.
#pragma once

#include "tools/bot/outlook.h"

// What the hero gains by standing on `at` from now on, over staying put.
Worth lure_gain_at(Outlook *outlook, Point at);
