// What a power's card says about a drawn area, a second aim and steering.
#pragma once

#include "content/defs/power_def.h"
#include "protocol/card.h"

void card_aiming(Card *card, const PowerDef *power);
// How far a chain leaps, and to whom.
Message chain_sentences(Arena *arena, const PowerDef *power);
// In rows. Empty if it is too large for a card, and so is left to the preview.
Message drawing_picture(Arena *arena, const DrawnArea *drawn);
