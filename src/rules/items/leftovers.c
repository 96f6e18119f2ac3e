#include "rules/items/leftovers.h"

#include "rules/items/belongings.h"
#include "rules/items/pouches.h"
#include "rules/items/shop.h"
#include "rules/narration.h"

// Not in a chest, on a pedestal or still unseen.
static bool is_known_to_lie_loose(const World *world, Point at) {
    const RememberedCell *seen = level_remembered(&world->level, at);
    return seen->loot && !content_terrain(world->content, seen->prop)->choice;
}

void leftovers_look_over(World *world) {
    EACH (const Pile, pile, world->level.piles) {
        if (!perception_in_view(world, pile->at) || !is_known_to_lie_loose(world, pile->at))
            continue;
        for (int i = 0; i < inventory_size(&world->items, pile->inventory); i++) {
            Item *item = inventory_at(&world->items, pile->inventory, i);
            if (item->dropped)
                continue;
            if (pouches_room_for(world, item->def))
                item->passed = false;
            else if (!item->passed)
                belongings_pass_over(world, item);
        }
    }
}

void leftovers_sell(World *world) {
    int gold = 0;
    EACH (const Pile, pile, world->level.piles)
        for (int i = inventory_size(&world->items, pile->inventory) - 1; i >= 0; i--) {
            Item *item = inventory_at(&world->items, pile->inventory, i);
            bool had_no_room = !item->dropped && is_known_to_lie_loose(world, pile->at) &&
                               !pouches_room_for(world, item->def);
            Quote offer = shop_selling_offer(world, item);
            if (offer.refusal || !(item->passed || had_no_room))
                continue;
            gold += offer.price * inventory_remove(&world->items, pile->inventory, item, item->count).count;
            if (!inventory_size(&world->items, pile->inventory))
                world->level.remembered[level_cell_index(&world->level, pile->at)].loot = 0;
        }
    if (!gold)
        return;
    NARRATE(world, INK_QUIET, MSG("What you had no room for is sent up to the camp and sold."));
    belongings_add_gold(world, gold);
}
