// How much room the hero's pouches have. They limit what is picked up and bought, and never take away: gifts
// and whatever is carried already may go over the limit.
#pragma once

#include "world/world.h"

// 0 for none. An unknown item goes where its look does, or the count would give it away.
PouchRef pouches_holding(const World *world, ItemRef item);
PouchView pouches_view(const World *world, PouchRef pouch);
// How many more of the item its pouch would take; INT_MAX if it goes in none.
int pouches_room_for(const World *world, ItemRef item);
// Why the hero could not pick up or buy one: REFUSAL_POUCH_FULL, REFUSAL_BAG_FULL or nothing.
Refusal pouches_refusal(const World *world, ItemRef item);
// What would make way for the item: the cheapest of another kind in its pouch, and of equals the most
// plentiful. NULL if there is none.
Item *pouches_spare_for(const World *world, ItemRef item);
