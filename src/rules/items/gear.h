// Wearing gear and improving it.
#pragma once

#include "world/world.h"

// For the hero only. It takes a whole action.
Refusal gear_toggle_worn(World *world, Item *item);
// The time that the hero takes to put something on or take it off.
void gear_spend_changing(World *world, const ItemDef *def);

bool gear_can_upgrade(const World *world, const Item *item);
// Upgrading and enchanting do nothing to an item that cannot take them.
void gear_upgrade(World *world, StatBlock *owner, Item *item);
void gear_enchant(World *world, StatBlock *owner, Item *item);
// The artifact that would take the affix: of those worn that it fits and that have none in its place, the
// first by slot. NULL if there is none, or if something worn has that affix already.
Item *gear_to_temper(const World *world, const StatBlock *owner, AffixRef affix);
void gear_temper(World *world, StatBlock *owner, AffixRef affix);
// Gives charges back to every item that `owner` carries.
void gear_refill(World *world, const StatBlock *owner, int charges);

// What wearing it would add to one of the hero's stats now, formulas included.
int gear_stat(const World *world, ItemStack item, Stat stat);
