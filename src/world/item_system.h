// Owns every item in a run. Creatures, chests, shops and floors hold only a handle to an inventory. It knows
// nothing of what wearing an item does. Pointers that it returns last until the next call that adds
// something.
#pragma once

#include "base/slots.h"
#include "content/item_make.h"
#include "world/handles.h"

typedef struct {
    ItemHandle self;
    ItemRef def;
    int count;
    ItemMake make;
    bool worn;
    bool dropped; // or sold by the hero, so walking over it does not pick it up
    bool passed;  // left for want of room in a pouch, so exploring does not come back for it
} Item;

static inline ItemStack item_as_stack(const Item *item) {
    return (ItemStack){item->def, item->count, item->make};
}

typedef struct {
    InventoryHandle self;
    int capacity; // stacks that are not worn; 0 for no limit
    VEC(ItemHandle) stacks;
} Inventory;

typedef struct {
    SLOTS(Item) items;
    SLOTS(Inventory) inventories;
    int last_generation;
} ItemSystem;

void items_free(ItemSystem *system);

InventoryHandle inventory_create(ItemSystem *system, int capacity);
// Destroys an inventory and the items in it.
void inventory_destroy(ItemSystem *system, InventoryHandle inventory);

// A stale inventory is empty.
int inventory_size(const ItemSystem *system, InventoryHandle inventory);
static inline Item *inventory_at(const ItemSystem *system, InventoryHandle inventory, int index) {
    return &system->items.items[system->inventories.items[inventory.slot].stacks.items[index].slot];
}
int inventory_count(const ItemSystem *system, InventoryHandle inventory, ItemRef def);
// These three return NULL if there is none.
Item *inventory_find(const ItemSystem *system, InventoryHandle inventory, ItemId id);
Item *inventory_find_def(const ItemSystem *system, InventoryHandle inventory, ItemRef def);
Item *inventory_worn(const ItemSystem *system, const Content *content, InventoryHandle inventory,
                     SlotRef slot);

bool inventory_has_free_stack(const ItemSystem *system, InventoryHandle inventory);
bool inventory_fits(const ItemSystem *system, const Content *content, InventoryHandle inventory, ItemRef def);

// Adds items even beyond the capacity, so ask inventory_fits first. Returns the last stack added to.
Item *inventory_put(ItemSystem *system, const Content *content, InventoryHandle inventory, ItemStack stack);
static inline Item *inventory_add(ItemSystem *system, const Content *content, InventoryHandle inventory,
                                  RefAmount stack) {
    return inventory_put(system, content, inventory, item_stack_plain(stack));
}
// Takes up to `count` out of one stack. They are gone unless the caller puts them somewhere.
ItemStack inventory_remove(ItemSystem *system, InventoryHandle inventory, Item *item, int count);

int inventory_index(const ItemSystem *system, InventoryHandle inventory, const Item *item);
// Changes the order of the stacks, and nothing else.
void inventory_swap(ItemSystem *system, InventoryHandle inventory, int index, int other);
