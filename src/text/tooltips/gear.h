// Gear beside what it would replace.
#pragma once

#include "game/game.h"
#include "protocol/card.h"
#include "world/world.h"

// Everything that wearing it does, and unless it is `worn`, every difference from what is.
void card_gear(Card *card, const World *world, ItemStack item, bool worn);
// A row for each stat that it or `old` has. If old.def is 0, there is nothing to compare it with.
void card_gear_stats(Card *card, const World *world, ItemStack item, ItemStack old);
// In how many stats it is better than `other`, plus its abilities that `other` lacks.
int gear_count_advantages(const Game *game, ItemStack item, ItemStack other);
// How a stat of the hero's would change with it in place of `old`, whose def may be 0.
int gear_stat_gain(const Game *game, ItemStack item, ItemStack old, Stat stat);
