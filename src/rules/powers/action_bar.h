// The hero's action bar. A slot only names a power; the planner decides whether it can be used.
#pragma once

#include "world/world.h"

// `layout` says where powers go when first had; all 0 takes the class's.
void action_bar_start(World *world, const PowerRef layout[BAR_SLOTS]);
// Gives each power that is new to the hero a free slot.
void action_bar_offer_new(World *world);

Refusal action_bar_bind(World *world, int slot, PowerRef power);
Refusal action_bar_toggle_lock(World *world, int slot);
// Takes a power off the bar, so that it is offered a slot afresh if it comes back.
void action_bar_withdraw(World *world, PowerRef power);
