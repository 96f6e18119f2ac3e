// What an item's affixes, upgrades and charges add up to.
#pragma once

#include "content/content.h"

typedef enum { RARITY_COMMON, RARITY_FINE, RARITY_RARE, RARITY_ARTIFACT, RARITY_QUEST, RARITY_COUNT } Rarity;

// One thing that an item gives its wearer: its own properties, an affix's, or one level of upgrade.
typedef struct {
    const Traits *traits;
    RefList grants;
} ItemPart;

typedef struct {
    ItemPart items[1 + AFFIX_PLACES + MAX_UPGRADE];
    int count;
} ItemParts;

typedef struct {
    char text[120];
} ItemName;

void item_parts(const Content *content, ItemStack item, ItemParts *parts);

Rarity item_rarity(const Content *content, ItemStack item);
// The price in gold of one item of the stack.
int item_value(const Content *content, ItemStack item);
int item_most_charges(const Content *content, ItemStack item);
// Charges left, or else how many there are.
int item_uses(const Content *content, ItemStack item);

// Whether several share one place in a bag.
static inline bool item_stacks(const ItemDef *item) {
    return !item->slot && !item->charges;
}
static inline bool item_can_improve(const ItemDef *item) {
    return item->charges || (item->slot && item->upgrade.modifiers.count);
}
// Whether the power is any item's `use_power` or `throw_power`.
bool item_supplies_power(const Content *content, PowerRef power);
bool item_suits(const ItemDef *item, ClassRef hero_class);
// Whether the affix is for its slot and grip, and whether loot tables and enchanting may also add it.
bool item_fits_affix(const Content *content, const ItemDef *item, const AffixDef *affix);
bool item_takes_affix(const Content *content, const ItemDef *item, const AffixDef *affix);
// The look that an unknown item has in the run with this seed; any other item is its own.
ItemRef item_look(const Content *content, ItemRef item, uint64_t seed);
