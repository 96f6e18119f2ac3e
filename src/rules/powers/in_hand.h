// What formulas can ask about the power in hand.
#pragma once

#include "world/world.h"

// `release` may be NULL, and `blow_type` 0. The symbol is one for which symbol_asks_of_power holds.
bool in_hand_answers(const World *world, const Release *release, DamageTypeRef blow_type, Symbol symbol);
