// Drawing from weighted lists.
#pragma once

#include "content/content.h"

enum { LOOT_MOST_STACKS = 32 };

typedef struct {
    RefAmount items[LOOT_MOST_STACKS];
    int count;
} LootDrop;

LootDrop loot_roll(const LootDef *table, Rng *rng);

// 0 if no entry has any weight.
DefRef weighted_pick(RefAmountList list, Rng *rng);
