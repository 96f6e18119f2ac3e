// What a plan is worth.
#pragma once

#include "tools/bot/outlook.h"

typedef struct {
    Worth worth;      // less its price
    ActorId silenced; // a foe whose conjure it surely breaks, or that it kills, in time
} Verdict;

// `count` is that of the consumable that it uses up, or -1.
Verdict judge_plan(Outlook *outlook, Command use, const Plan *plan, int count);
