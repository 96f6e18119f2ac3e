// What formulas can ask about the power in hand.
#pragma once

#include "rules/subjects.h"

// `release` may be NULL, and `blow_type` 0. The symbol is one for which symbol_asks_of_power holds.
bool in_hand_answers(const World *world, const Release *release, DamageTypeRef blow_type, Symbol symbol);
// A cost is before fatigue, and for the power's own user.
int in_hand_stat(const Subjects *asking, Evaluator value_of, const Release *release, PowerStat stat);
// The type of the first damage that it deals to its victims; 0 if there is none. `release` may be NULL.
DamageTypeRef in_hand_damage_type(const World *world, const Release *release);
