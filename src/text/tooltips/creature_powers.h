// The part of a creature's card that tells what it does: its powers, its hooks and its phases.
#pragma once

#include "rules/combat/stats.h"
#include "rules/symbols.h"
#include "text/tooltips/creature.h"

// Those that matter: one that takes no turns uses none but its passive powers.
void creature_powers(const World *world, const StatBlock *block, PowerList *powers);
// Of the subjects' user. If their target is the hero, damage is what the hero would take.
void card_creature_powers(Card *card, Subjects subjects, CreatureDetail detail);
