// Gear beside what it would replace.
#pragma once

#include "protocol/card.h"
#include "world/world.h"

// Everything that wearing it does, and unless it is `worn`, every difference from what is.
void card_gear(Card *card, const World *world, ItemStack item, bool worn);
// A line for each stat that it has, with what `old` has if that differs.
void card_gear_stats(Card *card, const Content *content, ItemStack item, ItemStack old);
