#include "rules/items/pouches.h"

#include <limits.h>

PouchRef pouches_holding(const World *world, ItemRef item) {
    return content_item(world->content, world_apparent_item(world, item))->pouch;
}

PouchView pouches_view(const World *world, PouchRef pouch) {
    InventoryHandle bag = world_hero(world)->inventory;
    PouchView view = {0,
                      content_pouch(world->content, pouch)->size + REFS_COUNT(world->avatar.widened, pouch)};
    for (int i = inventory_size(&world->items, bag) - 1; i >= 0; i--) {
        const Item *item = inventory_at(&world->items, bag, i);
        view.used += pouches_holding(world, item->def) == pouch ? item->count : 0;
    }
    return view;
}

int pouches_room_for(const World *world, ItemRef item) {
    PouchRef pouch = pouches_holding(world, item);
    if (!pouch)
        return INT_MAX;
    PouchView view = pouches_view(world, pouch);
    return int_max(0, view.size - view.used);
}

Refusal pouches_refusal(const World *world, ItemRef item) {
    if (!pouches_room_for(world, item))
        return REFUSAL_POUCH_FULL;
    return inventory_fits(&world->items, world->content, world_hero(world)->inventory, item)
               ? REFUSAL_NONE
               : REFUSAL_BAG_FULL;
}

Item *pouches_spare_for(const World *world, ItemRef item) {
    InventoryHandle bag = world_hero(world)->inventory;
    PouchRef pouch = pouches_holding(world, item);
    Item *spare = NULL;
    int least = 0;
    for (int i = 0; pouch && i < inventory_size(&world->items, bag); i++) {
        Item *held = inventory_at(&world->items, bag, i);
        if (held->worn || held->def == item || pouches_holding(world, held->def) != pouch)
            continue;
        int value = item_value(world->content, world_apparent_stack(world, item_as_stack(held)));
        if (!spare || value < least || (value == least && held->count > spare->count)) {
            least = value;
            spare = held;
        }
    }
    return spare;
}
