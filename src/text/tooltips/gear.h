// Gear beside what it would replace.
#pragma once

#include "protocol/card.h"
#include "world/world.h"

// Everything that wearing it does, and unless it is `worn`, every difference from what is.
void card_gear(Card *card, const World *world, ItemStack item, bool worn);
// A row for each stat that it or `old` has. If old.def is 0, there is nothing to compare it with.
void card_gear_stats(Card *card, const Content *content, ItemStack item, ItemStack old);
// In how many stats it is better than `other`, plus its abilities that `other` lacks.
int gear_count_advantages(const Content *content, ItemStack item, ItemStack other);
