#include "rules/items/bag_order.h"

#include <string.h>

Refusal bag_order_move(World *world, ItemId id, ItemId other) {
    ItemSystem *items = &world->items;
    InventoryHandle bag = world_hero(world)->inventory;
    const Item *item = inventory_find(items, bag, id);
    const Item *partner = inventory_find(items, bag, other);
    if (!item || (other && !partner))
        return REFUSAL_INVALID;
    int index = inventory_index(items, bag, item);
    if (partner)
        inventory_swap(items, bag, index, inventory_index(items, bag, partner));
    for (; !partner && index + 1 < inventory_size(items, bag); index++)
        inventory_swap(items, bag, index, index + 1);
    return REFUSAL_NONE;
}

// Gear by slot, then charged things, consumables, unknown things, tomes and the rest. Services come
// first of all, so that they never slide under the pointer as a ware before them sells out.
static int sort_group_of(const Content *content, const ItemDef *item) {
    if (item->on_buy.count)
        return 0;
    const bool kinds[] = {item->charges > 0, item->use_power || (item->throw_power && !*item->disguises),
                          *item->disguises != 0, !item->quest, true};
    int kind = 0;
    while (!kinds[kind])
        kind++;
    return item->slot ? item->slot : content_count(content, KIND_SLOT) + 1 + kind;
}

static bool belongs_before(const World *world, const Item *first, const Item *second) {
    const Content *content = world->content;
    ItemStack a = world_apparent_stack(world, item_as_stack(first));
    ItemStack b = world_apparent_stack(world, item_as_stack(second));
    int order = sort_group_of(content, content_item(content, a.def)) -
                sort_group_of(content, content_item(content, b.def));
    if (!order)
        order = (int)item_rarity(content, b) - (int)item_rarity(content, a);
    if (!order) // not by name, since rewording must not change how a run plays
        order = strcmp(content_item(content, a.def)->head.id, content_item(content, b.def)->head.id);
    return order < 0;
}

void bag_order_sort(World *world, InventoryHandle inventory) {
    ItemSystem *items = &world->items;
    for (int sorted = 1; sorted < inventory_size(items, inventory); sorted++)
        for (int i = sorted; i > 0 && belongs_before(world, inventory_at(items, inventory, i),
                                                     inventory_at(items, inventory, i - 1));
             i--)
            inventory_swap(items, inventory, i, i - 1);
}
