// What it is worth to have something for a time: a status, or the traits of a power or an item.
#pragma once

#include "tools/bot/judging/worth.h"

// For each round that `bearer` has them.
Worth worth_of_traits(const Guess *guess, const Traits *traits, const ActorView *bearer);
Worth worth_of_status(const Guess *guess, StatusRef status, const ActorView *bearer, double rounds);
// For each round that the hero keeps the power up, less its upkeep.
Worth worth_of_sustaining(Outlook *outlook, const PowerDef *power);
// For each round that the hero knows the power.
Worth worth_of_knowing(Outlook *outlook, PowerRef power);
// The same, for the power in that form.
Worth worth_of_having(Outlook *outlook, const PowerDef *def);
