// What the bot wears, reads, tries and throws away.
#pragma once

#include "tools/bot/outlook.h"

// What an item adds to what the hero has, for each round of an ordinary fight; 0 or less if it adds nothing.
Worth gear_worth_of_gaining(Outlook *outlook, ItemStack item);
// What an item is worth for each round that it is worn.
Worth gear_worth_of_wearing(Outlook *outlook, ItemStack item);
// Whether something in the bag is of no further use.
bool gear_is_junk(Outlook *outlook, const ItemView *held);
int gear_count_healing(Outlook *outlook);

// Wears better gear, reads tomes and scrolls, tries unknown things, and drops junk when the bag is nearly
// full.
Behaviour bot_sort_bag;
