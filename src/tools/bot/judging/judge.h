// Scores the plan of one use of a power: what it does to foes, friends and the floor, less what it costs.
#pragma once

#include "tools/bot/outlook.h"

// `count` is how many the hero has of the consumable that the use spends, or -1 if it spends none.
Worth judge_plan(Outlook *outlook, Command use, const Plan *plan, int count);
