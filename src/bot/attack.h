// Picking the best use of a power against the foes in sight, from where the hero stands.
#pragma once

#include "bot/outlook.h"

typedef struct {
    Command use;
    int score;  // 0 if there is nothing worth doing
    bool saves; // it breaks a foe's conjure, or kills its caster, in time
} Attack;

// Only what is over within `deadline` ticks is considered, unless it `saves`.
Attack attack_best(Outlook *outlook, Tick deadline);

// Whether the foes in sight call for potions, bombs and other things that do not come back.
bool attack_is_hard_fight(const Outlook *outlook);
