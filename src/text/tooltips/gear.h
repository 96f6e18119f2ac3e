// Gear beside what it would replace.
#pragma once

#include "protocol/card.h"
#include "world/world.h"

// Everything that wearing it does, and unless it is `worn`, every difference from what is.
void card_gear(Card *card, const World *world, ItemStack item, bool worn);
// A row for each stat that it or `old` has. If old.def is 0, there is nothing to compare it with.
void card_gear_stats(Card *card, const Content *content, ItemStack item, ItemStack old);
// It is better than `old`, which may be zeroed, if it gains a stat or an ability and loses none.
Trend gear_trend(const Content *content, ItemStack item, ItemStack old);
