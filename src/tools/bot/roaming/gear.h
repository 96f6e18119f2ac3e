// What to wear, read, try and throw away.
#pragma once

#include "tools/bot/outlook.h"

// For each round of an ordinary fight, beyond what the hero has already; 0 or less if it adds nothing.
Worth gear_worth_of_gaining(Outlook *outlook, ItemStack item);
// For each round that it is worn.
Worth gear_worth_of_wearing(Outlook *outlook, ItemStack item);
// Whether something in the bag is of no further use.
bool gear_is_junk(Outlook *outlook, const ItemView *held);
int gear_count_healing(Outlook *outlook);

// Wears better gear, reads tomes and scrolls, tries unknown things, and drops junk when the bag is nearly
// full.
Behaviour bot_sort_bag;
