#include "content/loot.h"

#include "content/item_make.h"

// Tables that name each other many times over must not take for ever.
enum { ANY_DEPTH = -1 };

static bool is_found_at(DepthRange range, int depth) {
    return depth == ANY_DEPTH || (depth >= range.least && depth <= range.most);
}

typedef struct {
    const Content *content;
    int depth;
    ClassRef hero_class;   // 0 for any
    const LootDrop *drawn; // gear that is in this is left out; may be NULL
    RefList except;
} LootFilter;

static bool was_drawn(const LootDrop *drop, ItemRef item) {
    EACH (const LootFind, find, *drop)
        if (find->stack.ref == item)
            return true;
    return false;
}

static int sifted_weight(LootFilter filter, const LootEntry *entry) {
    const ItemDef *item = content_item(filter.content, entry->item);
    if (filter.drawn && !item_stacks(item) && was_drawn(filter.drawn, entry->item))
        return 0;
    bool passes = is_found_at(item->depths, filter.depth) && !REFS_INCLUDE(filter.except, entry->item) &&
                  (!filter.hero_class || item_suits(item, filter.hero_class));
    return passes ? entry->weight : 0;
}

// Draws one entry of the table. The amount is 0 if no entry passes the filter.
static RefAmount draw(const LootDef *table, LootFilter filter, Rng *rng) {
    int total = 0;
    EACH (const LootEntry, entry, table->entries)
        total += sifted_weight(filter, entry);
    int roll = rng_below(rng, total);
    EACH (const LootEntry, entry, table->entries) {
        roll -= sifted_weight(filter, entry);
        if (roll < 0)
            return (RefAmount){entry->item, rng_between(rng, entry->least, entry->most)};
    }
    return (RefAmount){0};
}

static void add_find(LootDrop *drop, LootFind find) {
    if (find.stack.amount > 0 && drop->count < LOOT_MOST_STACKS)
        drop->items[drop->count++] = find;
}

static void roll_table(const Content *content, LootRef ref, int depth, Rng *rng, LootDrop *drop) {
    const LootDef *table = content_loot(content, ref);
    EACH (const RefAmount, stack, table->always)
        add_find(drop, (LootFind){*stack});
    for (int roll = 0; roll < table->rolls; roll++) {
        if (!rng_percent(rng, table->chance))
            continue;
        const LootFilter filters[] = {
            {content, depth, .drawn = drop}, {content, depth}, {content, ANY_DEPTH}};
        RefAmount stack = {0};
        for (int i = 0; i < COUNT_OF(filters) && !stack.amount; i++)
            stack = draw(table, filters[i], rng);
        add_find(drop, (LootFind){stack, ref});
    }
}

LootDrop loot_roll(const Content *content, LootRef table, int depth, Rng *rng) {
    LootDrop drop = {0};
    LootRef queue[MOST_TABLES] = {table};
    for (int next = 0, count = 1; next < count; next++) {
        roll_table(content, queue[next], depth, rng, &drop);
        EACH (const LootRef, other, content_loot(content, queue[next])->also)
            if (count < MOST_TABLES)
                queue[count++] = *other;
    }
    return drop;
}

RefAmount loot_redraw(const Content *content, LootRef table, int depth, ClassRef hero_class, RefList except,
                      Rng *rng) {
    return draw(content_loot(content, table), (LootFilter){content, depth, hero_class, .except = except},
                rng);
}

AffixRef loot_pick_affix(const Content *content, ItemStack item, AffixPlace place, int depth, Rng *rng) {
    AffixRef picked = 0;
    int total = 0;
    for (AffixRef ref = 1; ref <= content_count(content, KIND_AFFIX); ref++) {
        const AffixDef *affix = content_affix(content, ref);
        if (affix->place != place || ref == item.make.affixes[place] || !is_found_at(affix->depths, depth) ||
            !item_takes_affix(content, content_item(content, item.def), affix))
            continue;
        total += affix->weight;
        if (rng_below(rng, total) < affix->weight)
            picked = ref;
    }
    return picked;
}

ItemStack loot_finish(const Content *content, LootFind find, int depth, ClassRef hero_class, Rng *rng) {
    const LootDef *table = content_loot(content, find.table);
    if (hero_class && !item_suits(content_item(content, find.stack.ref), hero_class) &&
        rng_percent(rng, table->suited)) {
        RefAmount suited = draw(table, (LootFilter){content, depth, hero_class}, rng);
        find.stack = suited.amount ? suited : find.stack;
    }
    ItemStack item = item_stack_plain(find.stack);
    for (AffixPlace place = 0; place < AFFIX_PLACES; place++)
        if (rng_percent(rng, table->affix_chance))
            item.make.affixes[place] = loot_pick_affix(content, item, place, depth, rng);
    return item;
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
