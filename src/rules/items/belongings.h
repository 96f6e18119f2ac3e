// How items come to creatures and leave them.
#pragma once

#include "world/world.h"

// Gives a new creature its gear, worn, and what it carries.
void belongings_outfit(World *world, StatBlock *block);
// Gives a creature a stack. What does not fit in the bag lands at its feet. Pouches do not limit it.
void belongings_receive(World *world, StatBlock *block, ItemStack stack);
// Like belongings_receive, and tells the hero the item's name.
void belongings_give(World *world, StatBlock *block, RefAmount stack);
void belongings_take(World *world, StatBlock *block, RefAmount stack);
bool belongings_hero_has(const World *world, ItemRef item);
void belongings_add_gold(World *world, int gold);
void belongings_steal(World *world, StatBlock *thief, StatBlock *victim);
// Moves gold from the hero to a thief.
void belongings_steal_gold(World *world, StatBlock *thief, int gold);

// Puts a stack exactly at `at`, even inside a chest.
Item *belongings_lay(World *world, Point at, ItemStack stack);
static inline Item *belongings_put_down(World *world, Point at, RefAmount stack) {
    return belongings_lay(world, at, item_stack_plain(stack));
}
// Drops the belongings and loot of a creature that has been killed.
void belongings_drop_all(World *world, const StatBlock *block);
// For a creature that leaves alive: drops whatever it has that its definition did not give it.
void belongings_leave_behind(World *world, const StatBlock *block);
// The hero takes from a cell what fits, leaving what was dropped on purpose unless `asked`. If asked
// and nothing fits, the cheapest thing in a full pouch is traded for one that lies there.
Refusal belongings_pick_up(World *world, Point at, bool asked);
// Marks something on the ground as left because its pouch is full, and says so.
void belongings_pass_over(World *world, Item *item);
// Gives the hero each pouch's `refill`, as far as there is room.
void belongings_refill_pouches(World *world);
// Moves a cell's pile to somewhere that it can be reached.
void belongings_spill(World *world, Point at);

// For the hero only. It takes a whole action.
Refusal belongings_drop(World *world, Item *item);
