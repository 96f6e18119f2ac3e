// Owns every item in a run. Creatures, chests, shops and floors hold only a handle to an inventory. It knows
// nothing of what wearing an item does. Pointers that it returns last until the next call that adds
// something.
#pragma once

#include "base/slots.h"
#include "content/content.h"
#include "world/handles.h"

typedef struct {
    ItemHandle self;
    ItemRef def;
    int count;
    bool worn;
    bool dropped; // by the hero, who will not pick it up again unasked
} Item;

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
// Destroys what is in it too.
void inventory_destroy(ItemSystem *system, InventoryHandle inventory);

// A stale inventory is empty.
int inventory_size(const ItemSystem *system, InventoryHandle inventory);
Item *inventory_at(const ItemSystem *system, InventoryHandle inventory, int index);
int inventory_count(const ItemSystem *system, InventoryHandle inventory, ItemRef def);
// These three return NULL if there is none.
Item *inventory_find(const ItemSystem *system, InventoryHandle inventory, ItemId id);
Item *inventory_find_def(const ItemSystem *system, InventoryHandle inventory, ItemRef def);
Item *inventory_worn(const ItemSystem *system, const Content *content, InventoryHandle inventory,
                     SlotRef slot);

bool inventory_has_free_stack(const ItemSystem *system, InventoryHandle inventory);
bool inventory_fits(const ItemSystem *system, const Content *content, InventoryHandle inventory, ItemRef def);

// Adds whatever the capacity; ask inventory_fits first. Gear never stacks. Returns the last stack added to.
Item *inventory_add(ItemSystem *system, const Content *content, InventoryHandle inventory, RefAmount stack);
// Destroys up to `count` of one stack.
void inventory_remove(ItemSystem *system, InventoryHandle inventory, Item *item, int count);
// Moves `count` of one stack, unworn. Returns the stack that they joined.
Item *inventory_move(ItemSystem *system, const Content *content, InventoryHandle from, Item *item, int count,
                     InventoryHandle to);
