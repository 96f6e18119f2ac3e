#include "world/item_system.h"

void items_free(ItemSystem *system) {
    EACH (Inventory, inventory, system->inventories)
        VEC_FREE(inventory->stacks);
    VEC_FREE(system->inventories);
    VEC_FREE(system->items);
}

static Inventory *find_inventory(const ItemSystem *system, InventoryHandle handle) {
    return SLOTS_FIND(system->inventories, handle);
}

InventoryHandle inventory_create(ItemSystem *system, int capacity) {
    Inventory *inventory = SLOTS_TAKE(system->inventories, ++system->last_generation);
    inventory->capacity = capacity;
    return inventory->self;
}

void inventory_destroy(ItemSystem *system, InventoryHandle inventory) {
    Inventory *found = find_inventory(system, inventory);
    if (!found)
        return;
    EACH (ItemHandle, stack, found->stacks)
        SLOTS_RELEASE(system->items, stack->slot);
    VEC_FREE(found->stacks);
    SLOTS_RELEASE(system->inventories, inventory.slot);
}

int inventory_size(const ItemSystem *system, InventoryHandle inventory) {
    const Inventory *found = find_inventory(system, inventory);
    return found ? found->stacks.count : 0;
}

int inventory_count(const ItemSystem *system, InventoryHandle inventory, ItemRef def) {
    int count = 0;
    for (int i = inventory_size(system, inventory) - 1; i >= 0; i--) {
        const Item *item = inventory_at(system, inventory, i);
        count += item->def == def ? item->count : 0;
    }
    return count;
}

Item *inventory_find(const ItemSystem *system, InventoryHandle inventory, ItemId id) {
    for (int i = inventory_size(system, inventory) - 1; i >= 0; i--)
        if (inventory_at(system, inventory, i)->self.generation == id)
            return inventory_at(system, inventory, i);
    return NULL;
}

Item *inventory_find_def(const ItemSystem *system, InventoryHandle inventory, ItemRef def) {
    for (int i = inventory_size(system, inventory) - 1; i >= 0; i--)
        if (inventory_at(system, inventory, i)->def == def)
            return inventory_at(system, inventory, i);
    return NULL;
}

Item *inventory_worn(const ItemSystem *system, const Content *content, InventoryHandle inventory,
                     SlotRef slot) {
    for (int i = inventory_size(system, inventory) - 1; i >= 0; i--) {
        Item *item = inventory_at(system, inventory, i);
        if (item->worn && content_item(content, item->def)->slot == slot)
            return item;
    }
    return NULL;
}

bool inventory_has_free_stack(const ItemSystem *system, InventoryHandle inventory) {
    const Inventory *found = find_inventory(system, inventory);
    if (!found)
        return false;
    int carried = 0;
    for (int i = 0; i < found->stacks.count; i++)
        carried += !inventory_at(system, inventory, i)->worn;
    return found->capacity == 0 || carried < found->capacity;
}

static Item *stack_to_join(const ItemSystem *system, const Content *content, InventoryHandle inventory,
                           ItemRef def) {
    return item_stacks(content_item(content, def)) ? inventory_find_def(system, inventory, def) : NULL;
}

bool inventory_fits(const ItemSystem *system, const Content *content, InventoryHandle inventory,
                    ItemRef def) {
    const ItemDef *item = content_item(content, def);
    return item->quest || item->gold || stack_to_join(system, content, inventory, def) ||
           inventory_has_free_stack(system, inventory);
}

static Item *new_stack(ItemSystem *system, InventoryHandle inventory, ItemStack stack) {
    Item *item = SLOTS_TAKE(system->items, ++system->last_generation);
    item->def = stack.def;
    item->make = stack.make;
    VEC_PUSH(system->inventories.items[inventory.slot].stacks, item->self);
    return item;
}

Item *inventory_put(ItemSystem *system, const Content *content, InventoryHandle inventory, ItemStack stack) {
    int at_once = item_stacks(content_item(content, stack.def)) ? int_max(1, stack.count) : 1;
    Item *item = NULL;
    do {
        item = stack_to_join(system, content, inventory, stack.def);
        if (!item)
            item = new_stack(system, inventory, stack);
        item->count += at_once;
        stack.count -= at_once;
    } while (stack.count > 0);
    return item;
}

int inventory_index(const ItemSystem *system, InventoryHandle inventory, const Item *item) {
    int index = 0;
    while (inventory_at(system, inventory, index) != item)
        index++;
    return index;
}

ItemStack inventory_remove(ItemSystem *system, InventoryHandle inventory, Item *item, int count) {
    ItemStack taken = {item->def, int_min(count, item->count), item->make};
    item->count -= taken.count;
    if (item->count == 0) {
        int index = inventory_index(system, inventory, item);
        REMOVE_AT(system->inventories.items[inventory.slot].stacks, index);
        SLOTS_RELEASE(system->items, item->self.slot);
    }
    return taken;
}

void inventory_swap(ItemSystem *system, InventoryHandle inventory, int index, int other) {
    ItemHandle *stacks = system->inventories.items[inventory.slot].stacks.items;
    ItemHandle held = stacks[index];
    stacks[index] = stacks[other];
    stacks[other] = held;
}
