// How items come to creatures and leave them.
#pragma once

#include "world/world.h"

// Gives a new creature its gear, worn, and what it carries.
void belongings_outfit(World *world, StatBlock *block);
// What does not fit lands at its feet.
void belongings_receive(World *world, StatBlock *block, ItemStack stack);
// The same for a gift, which the hero is told the name of.
void belongings_give(World *world, StatBlock *block, RefAmount stack);
void belongings_take(World *world, StatBlock *block, RefAmount stack);
void belongings_add_gold(World *world, int gold);
void belongings_steal(World *world, StatBlock *thief, StatBlock *victim);
// From the hero.
void belongings_steal_gold(World *world, StatBlock *thief, int gold);

// Exactly at `at`, even inside a chest.
Item *belongings_lay(World *world, Point at, ItemStack stack);
static inline Item *belongings_put_down(World *world, Point at, RefAmount stack) {
    return belongings_lay(world, at, item_stack_plain(stack));
}
// Whatever the slain leave behind.
void belongings_drop_all(World *world, const StatBlock *block);
// One who leaves alive takes only what its record gives it.
void belongings_leave_behind(World *world, const StatBlock *block);
// The hero takes from a cell what fits, leaving what was dropped on purpose unless `asked`.
Refusal belongings_pick_up(World *world, Point at, bool asked);
// Moves a cell's pile to somewhere that it can be reached.
void belongings_spill(World *world, Point at);

// The hero's, and a whole action.
Refusal belongings_drop(World *world, Item *item);
