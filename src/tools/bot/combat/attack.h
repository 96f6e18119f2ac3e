// Picking the best use of a power in a fight, from where the hero stands.
#pragma once

#include "tools/bot/outlook.h"

typedef struct {
    Command use;
    Worth rate; // for each round that it takes; 0 if there is nothing worth doing
} Attack;

// Only what is over within `deadline` ticks is considered, unless it stops the conjure of the foe `caster`.
Attack attack_best(Outlook *outlook, Tick deadline, ActorId caster);
// Makes the attack the bot's choice, if it is worth anything.
bool attack_make(Outlook *outlook, Attack attack);
