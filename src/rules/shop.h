// Trading with whoever the hero is talking to.
#pragma once

#include "world/world.h"

void shop_stock(World *world, StatBlock *keeper);
Refusal shop_buy(World *world, ItemId id);
