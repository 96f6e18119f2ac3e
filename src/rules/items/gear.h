// Wearing gear and improving it.
#pragma once

#include "world/world.h"

// The hero's, and a whole action.
Refusal gear_toggle_worn(World *world, Item *item);
// The time that the hero takes to put something on or take it off.
void gear_spend_changing(World *world, const ItemDef *def);

bool gear_can_upgrade(const World *world, const Item *item);
// These two do nothing to an item that cannot take it.
void gear_upgrade(World *world, StatBlock *owner, Item *item);
void gear_enchant(World *world, StatBlock *owner, Item *item);
// Gives charges back to everything that it carries.
void gear_refill(World *world, const StatBlock *owner, int charges);
