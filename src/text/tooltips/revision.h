// The run's revisions, on cards.
#pragma once

#include "text/tooltips/creature.h"

// Those that bind the creature: their names if the card is brief, else each with its rule. The hero's card
// has all that are in force.
void card_revisions(Card *card, const World *world, const StatBlock *block, CreatureDetail detail);
