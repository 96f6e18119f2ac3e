// Drawing from weighted lists.
#pragma once

#include "content/content.h"

enum { LOOT_MOST_STACKS = 64 };

// The most tables that one roll goes through, counting the first and every `also`.
enum { MOST_TABLES = 256 };

typedef struct {
    RefAmount stack;
    LootRef table; // that drew it; 0 for what is given always
} LootFind;

typedef struct {
    LootFind items[LOOT_MOST_STACKS];
    int count;
} LootDrop;

// Loot is made in two steps, so that a floor's blueprint does not depend on who will walk it.
LootDrop loot_roll(const Content *content, LootRef table, int depth, Rng *rng);
// Redraws what does not suit the class, unless that is 0, and adds affixes.
ItemStack loot_finish(const Content *content, LootFind find, int depth, ClassRef hero_class, Rng *rng);
// Draws once more from the table, leaving out some items. The amount is 0 if none is left at that depth.
RefAmount loot_redraw(const Content *content, LootRef table, int depth, ClassRef hero_class, RefList except,
                      Rng *rng);
// An affix for that place, other than the one it has; 0 if none fits.
AffixRef loot_pick_affix(const Content *content, ItemStack item, AffixPlace place, int depth, Rng *rng);

// One of the list, drawn by weight; 0 if no entry has any.
DefRef weighted_pick(RefAmountList list, Rng *rng);
