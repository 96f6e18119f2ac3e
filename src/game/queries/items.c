// Declared in game.h: the queries about the bag and the shop.
#include "game/game_state.h"
#include "rules/items/gear.h"
#include "rules/items/pouches.h"
#include "rules/items/shop.h"
#include "rules/items/tomes.h"

static int list_inventory(const World *world, InventoryHandle inventory,
                          Quote (*trade)(const World *, const Item *), ItemView *items, int capacity) {
    int count = int_min(inventory_size(&world->items, inventory), capacity);
    for (int i = 0; i < count; i++) {
        const Item *item = inventory_at(&world->items, inventory, i);
        Quote deal = trade(world, item);
        Quote upgrade = shop_upgrade_offer(world, item);
        items[i] = (ItemView){item->self.generation,
                              world_apparent_item(world, item->def),
                              item->count,
                              item->worn,
                              item->make,
                              deal.price,
                              upgrade.price,
                              deal.refusal,
                              upgrade.refusal};
    }
    return count;
}

int game_bag(const Game *game, ItemView *items, int capacity) {
    return list_inventory(&game->world, world_hero(&game->world)->inventory, shop_selling_offer, items,
                          capacity);
}

int game_wares(const Game *game, ItemView *items, int capacity) {
    const StatBlock *keeper = shop_keeper(&game->world);
    return keeper ? list_inventory(&game->world, keeper->wares, shop_buying_offer, items, capacity) : 0;
}

int game_item_count(const Game *game) {
    const World *world = &game->world;
    const StatBlock *keeper = shop_keeper(world);
    return inventory_size(&world->items, world_hero(world)->inventory) +
           (keeper ? inventory_size(&world->items, keeper->wares) : 0);
}

PouchView game_pouch(const Game *game, PouchRef pouch) {
    return pouches_view(&game->world, pouch);
}

Provisions game_provisions(const Game *game) {
    const Avatar *avatar = &game->world.avatar;
    return (Provisions){{avatar->prepared.items, avatar->prepared.count},
                        avatar->redraws,
                        avatar->chisels,
                        tomes_can_redraw(&game->world)};
}

ItemStack game_item_to_temper(const Game *game, AffixRef affix) {
    const Item *item = gear_to_temper(&game->world, world_hero(&game->world), affix);
    return item ? item_as_stack(item) : (ItemStack){0};
}
