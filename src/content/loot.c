#include "content/loot.h"

static const LootEntry *pick_entry(const LootDef *table, Rng *rng) {
    int total = 0;
    EACH (const LootEntry, entry, table->entries)
        total += entry->weight;
    int roll = rng_below(rng, total);
    EACH (const LootEntry, entry, table->entries) {
        roll -= entry->weight;
        if (roll < 0)
            return entry;
    }
    return NULL;
}

static void add_stack(LootDrop *drop, RefAmount stack) {
    if (stack.amount > 0 && drop->count < LOOT_MOST_STACKS)
        drop->items[drop->count++] = stack;
}

LootDrop loot_roll(const LootDef *table, Rng *rng) {
    LootDrop drop = {0};
    EACH (const RefAmount, stack, table->always)
        add_stack(&drop, *stack);
    for (int roll = 0; roll < table->rolls; roll++) {
        const LootEntry *entry = rng_percent(rng, table->chance) ? pick_entry(table, rng) : NULL;
        if (entry)
            add_stack(&drop, (RefAmount){entry->item, rng_between(rng, entry->least, entry->most)});
    }
    return drop;
}

DefRef weighted_pick(RefAmountList list, Rng *rng) {
    int total = 0;
    EACH (const RefAmount, entry, list)
        total += entry->amount;
    int roll = rng_below(rng, total);
    EACH (const RefAmount, entry, list) {
        roll -= entry->amount;
        if (roll < 0)
            return entry->ref;
    }
    return 0;
}
