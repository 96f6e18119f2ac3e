// The order of the hero's bag. Changing it takes no time.
#pragma once

#include "world/world.h"

// Two stacks trade places. With no `other`, the stack goes last.
Refusal bag_order_move(World *world, ItemId id, ItemId other);
// Sorts by kind, then rarity, then name, all as the hero knows them.
void bag_order_sort(World *world, InventoryHandle inventory);
