#include "content/item_make.h"

void item_parts(const Content *content, ItemStack item, ItemParts *parts) {
    const ItemDef *def = content_item(content, item.def);
    parts->items[0] = (ItemPart){&def->traits, def->grants};
    parts->count = 1;
    for (AffixPlace place = 0; place < AFFIX_PLACES; place++) {
        const AffixDef *affix = content_affix(content, item.make.affixes[place]);
        if (item.make.affixes[place])
            parts->items[parts->count++] = (ItemPart){&affix->traits, affix->grants};
    }
    for (int level = 0; level < item.make.upgrade; level++)
        parts->items[parts->count++] = (ItemPart){&def->upgrade};
}

Rarity item_rarity(const Content *content, ItemStack item) {
    const ItemDef *def = content_item(content, item.def);
    if (def->quest || def->artifact)
        return def->quest ? RARITY_QUEST : RARITY_ARTIFACT;
    return (Rarity)((item.make.affixes[AFFIX_PREFIX] != 0) + (item.make.affixes[AFFIX_SUFFIX] != 0));
}

int item_value(const Content *content, ItemStack item) {
    int value =
        content_item(content, item.def)->price + item.make.upgrade * content_rules(content)->upgrade_price;
    for (AffixPlace place = 0; place < AFFIX_PLACES; place++)
        value += content_affix(content, item.make.affixes[place])->price;
    return value;
}

int item_most_charges(const Content *content, ItemStack item) {
    int charges = content_item(content, item.def)->charges;
    return charges ? charges + item.make.upgrade : 0;
}

int item_uses(const Content *content, ItemStack item) {
    int charges = item_most_charges(content, item);
    return charges ? int_max(0, charges - item.make.spent) : item.count;
}

bool item_supplies_power(const Content *content, PowerRef power) {
    for (ItemRef item = 1; item <= content_count(content, KIND_ITEM); item++)
        if (content_item(content, item)->use_power == power ||
            content_item(content, item)->throw_power == power)
            return true;
    return false;
}

// An empty list matches everything.
static bool allows(const int *items, int count, int wanted) {
    return count == 0 || refs_index(items, count, wanted) >= 0;
}

bool item_suits(const ItemDef *item, ClassRef hero_class) {
    return allows(item->suits.items, item->suits.count, hero_class);
}

bool item_fits_affix(const Content *content, const ItemDef *item, const AffixDef *affix) {
    return item->slot && allows(affix->slots.items, affix->slots.count, item->slot) &&
           (!content_slot(content, item->slot)->weapon ||
            allows(affix->grips.items, affix->grips.count, (int)item->grip));
}

bool item_takes_affix(const Content *content, const ItemDef *item, const AffixDef *affix) {
    return !item->artifact && !item->quest && item_fits_affix(content, item, affix);
}

// Every item of a family makes the same shuffle, and stops at its own place in it.
ItemRef item_look(const Content *content, ItemRef item, uint64_t seed) {
    const ItemDef *def = content_item(content, item);
    if (!def->looks.count)
        return item;
    ItemRef left[MAX_LOOKS];
    int count = 0;
    EACH (const ItemRef, look, def->looks)
        left[count++] = *look;
    Rng rng = rng_stream(seed, def->unknown);
    ItemRef drawn = item;
    for (int i = 0; i <= def->family_index && count > 0; i++) {
        int pick = rng_below(&rng, count);
        drawn = left[pick];
        left[pick] = left[--count];
    }
    return drawn;
}
