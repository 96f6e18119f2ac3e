// Scores the plan of one use of a power: what it does to foes, friends and the floor, less what it costs.
#pragma once

#include "tools/bot/outlook.h"

typedef struct {
    Worth worth;     // less its price
    ActorId stopped; // a foe whose conjure it surely breaks, or that it kills, in time
} Verdict;

// `count` is how many the hero has of the consumable that the use spends, or -1 if it spends none.
Verdict judge_plan(Outlook *outlook, Command use, const Plan *plan, int count);
