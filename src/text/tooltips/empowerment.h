// What a sigil changes in a power, found by comparing the cards of its two forms.
#pragma once

#include "protocol/card.h"

// Adds an aside to `card`, the plain form's: `lead`, and then only what `empowered` says differently.
void card_empowerment(Card *card, Message lead, const Card *empowered);
