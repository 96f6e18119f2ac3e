// Finds the best action in a fight: a power and its aim, or a step or a wait that answers a painted attack.
#pragma once

#include "tools/bot/combat/answer.h"

typedef struct {
    Command use;
    Worth rate; // a round; 0 if there is nothing worth doing
    Tick takes;
} Attack;

Attack attack_best(Outlook *outlook, Predicament predicament);
// Makes the attack the bot's choice, if it is worth anything.
bool attack_make(Outlook *outlook, Attack attack);
