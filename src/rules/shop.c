#include "rules/shop.h"

#include "content/loot.h"
#include "rules/belongings.h"

// Shops restock once for each boss slain.
void shop_stock(World *world, StatBlock *keeper) {
    if (keeper->wares.generation && keeper->wares_season == world->record.bosses_slain)
        return;
    inventory_destroy(&world->items, keeper->wares);
    keeper->wares = inventory_create(&world->items, 0);
    keeper->wares_season = world->record.bosses_slain;
    LootDrop stock = loot_roll(content_loot(world->content, world_def(world, keeper)->stock), &world->loot);
    EACH (const RefAmount, stack, stock)
        inventory_add(&world->items, world->content, keeper->wares, *stack);
}

Refusal shop_buy(World *world, ItemId id) {
    const StatBlock *keeper = level_living(&world->level, world->avatar.prompt.speaker);
    Item *item = keeper ? inventory_find(&world->items, keeper->wares, id) : NULL;
    if (!item)
        return REFUSAL_INVALID;
    RefAmount bought = {item->def, 1};
    int price = content_item(world->content, item->def)->price;
    if (world->avatar.gold < price)
        return REFUSAL_NO_GOLD;
    if (!inventory_fits(&world->items, world->content, world_hero(world)->inventory, item->def))
        return REFUSAL_BAG_FULL;
    inventory_remove(&world->items, keeper->wares, item, 1);
    belongings_add_gold(world, -price);
    belongings_give(world, world_hero(world), bought);
    return REFUSAL_NONE;
}
