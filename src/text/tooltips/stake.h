// The part of a stake's card that tells what threatens it, and what comes of winning and of losing.
#pragma once

#include "protocol/card.h"
#include "world/world.h"

void card_stake(Card *card, const World *world, const StatBlock *stake);
