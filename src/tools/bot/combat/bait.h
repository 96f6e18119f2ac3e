// Standing where a foe's next wind-up, aimed at the hero, will hurt the foe's own side.
#pragma once

#include "tools/bot/outlook.h"

// Notes the wind-ups in view, from which the bot reckons when each will be ready again.
void bait_watch(Outlook *outlook);
// Whether any foe may soon begin a wind-up that is worth drawing.
bool bait_is_possible(Outlook *outlook);
Worth bait_worth_at(Outlook *outlook, Point at);
