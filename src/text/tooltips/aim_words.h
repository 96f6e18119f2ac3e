// What a power's card says about a drawn area, a second aim and steering.
#pragma once

#include "content/defs/power_def.h"
#include "protocol/card.h"

void card_aiming(Card *card, const PowerDef *power);
