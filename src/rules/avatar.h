// The Avatar's single actions. Each takes the hero's turn unless it is refused or says otherwise.
#pragma once

#include "world/world.h"

// Steps, attacks, talks, swaps or opens, by what is in the neighbouring cell. Talking takes no time.
Refusal avatar_bump(World *world, Point to);
Refusal avatar_wait(World *world);
// Waits one round and refills the party's pools.
void avatar_rest_round(World *world);
bool avatar_is_rested(const World *world);
Refusal avatar_pick_up(World *world);
// Puts on or takes off gear, or reads a tome.
Refusal avatar_use_item(World *world, ItemId id);
Refusal avatar_drop(World *world, ItemId id);

// What happens whenever the hero comes into a cell, by whatever means.
void avatar_on_enter(World *world);
