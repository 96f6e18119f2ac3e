// What a card's lines name but do not explain.
#pragma once

#include "text/tooltips/perspective.h"

// Explains, once each, the statuses, powers, hazards and summons that the card's effects name, and what those
// name in turn. `traits` may be NULL.
void card_glossary(Card *card, const Perspective *perspective, EffectList effects, const Traits *traits);
// Explains the line that a power draws, if it draws one.
void card_gloss_stroke(Card *card, const Perspective *perspective, const PowerDef *power);
