#include "rules/items/prizes.h"

#include "content/item_make.h"

static bool is_prize(const ItemDef *item) {
    return item->slot && !item->quest;
}

void prizes_note_parting(World *world, const StatBlock *owner, const Item *item) {
    if (stat_block_is_hero(owner) && (item->worn || content_item(world->content, item->def)->artifact) &&
        !REFS_INCLUDE(world->avatar.outgrown, item->def))
        VEC_PUSH(world->avatar.outgrown, item->def);
}

bool prizes_was_had(const World *world, ItemRef item) {
    return is_prize(content_item(world->content, item)) &&
           (REFS_INCLUDE(world->avatar.outgrown, item) ||
            inventory_find_def(&world->items, world_hero(world)->inventory, item));
}

bool prizes_is_stale(const World *world, ItemRef item) {
    if (!is_prize(content_item(world->content, item)))
        return false;
    EACH (const Pile, pile, world->level.piles)
        if (inventory_find_def(&world->items, pile->inventory, item))
            return true;
    return prizes_was_had(world, item);
}

bool prizes_can_offer(const World *world, ItemRef item, int depth) {
    const ItemDef *def = content_item(world->content, item);
    return def->boon && def->artifact && def->slot && depth >= def->depths.least &&
           depth <= def->depths.most && item_suits(def, world_hero(world)->hero_class) &&
           !prizes_is_stale(world, item);
}

static ItemStack gold_for(const World *world, ItemRef item) {
    const RulesDef *rules = world_rules(world);
    return (ItemStack){rules->coin,
                       int_max(1, content_item(world->content, item)->price * rules->sell_percent / 100)};
}

static ItemRef pick_artifact(const World *world, ItemRef other_than, Rng *rng) {
    int depth = int_max(1, world_floor(world)->loot_depth);
    ItemRef picked = 0;
    int count = 0;
    for (ItemRef item = 1; item <= content_count(world->content, KIND_ITEM); item++)
        if (item != other_than && prizes_can_offer(world, item, depth) && rng_below(rng, ++count) == 0)
            picked = item;
    return picked;
}

// Each artifact has a stream of its own, so the luck of a fight does not change its prize.
ItemStack prizes_trophy(const World *world, const StatBlock *keeper, ItemRef item) {
    const ItemDef *def = content_item(world->content, item);
    Rng rng = rng_stream(world->seed, def->head.id);
    if (!def->artifact || !is_prize(def) ||
        (rng_percent(&rng, def->drop_chance) && !prizes_is_stale(world, item)))
        return (ItemStack){item, 1};
    bool is_boss = content_rank(world->content, world_def(world, keeper)->rank)->boss_bar;
    ItemRef other = is_boss ? pick_artifact(world, item, &rng) : 0;
    return other ? (ItemStack){other, 1} : gold_for(world, item);
}

static RefAmount draw_fresh(const World *world, LootRef table, int depth, ClassRef hero_class, Rng *rng) {
    VEC(ItemRef) stale = {0};
    EACH (const LootEntry, entry, content_loot(world->content, table)->entries)
        if (prizes_is_stale(world, entry->item))
            VEC_PUSH(stale, entry->item);
    RefAmount fresh =
        loot_redraw(world->content, table, depth, hero_class, (RefList){stale.items, stale.count}, rng);
    VEC_FREE(stale);
    return fresh;
}

ItemStack prizes_finish(const World *world, LootFind find, int depth, ClassRef hero_class, Rng *rng) {
    ItemStack item = loot_finish(world->content, find, depth, hero_class, rng);
    if (!find.table || !prizes_is_stale(world, item.def))
        return item;
    find.stack = draw_fresh(world, find.table, depth, hero_class, rng);
    return find.stack.amount ? loot_finish(world->content, find, depth, 0, rng) : gold_for(world, item.def);
}
