// Trading with whoever the hero is talking to. None of it takes time.
#pragma once

#include "world/world.h"

// A price, and why the deal would be refused.
typedef struct {
    int price;
    Refusal refusal;
} Quote;

// Restocks a shopkeeper's wares if a boss has fallen since they were last stocked.
void shop_stock(World *world, StatBlock *keeper);
// Opens the shop of a shopkeeper who has no dialogue in any plot. False for anyone else.
bool shop_begin(World *world, CreatureHandle handle);
// NULL unless a shop is open.
const StatBlock *shop_keeper(const World *world);

// As it has risen, before any keeper's markup.
int shop_service_price(const World *world, ItemRef ref);

// These three quote for one item of a stack.
Quote shop_buying_offer(const World *world, const Item *ware);
Quote shop_selling_offer(const World *world, const Item *item);
Quote shop_upgrade_offer(const World *world, const Item *item);

Refusal shop_buy(World *world, ItemId id);
Refusal shop_sell(World *world, ItemId id);
Refusal shop_upgrade(World *world, ItemId id);
