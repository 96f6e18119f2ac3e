// Finds the power, status, monster or place that an effect names by something other than its id.
#pragma once

#include "rules/effects/effect_call.h"

// Whose power or mark it is; may be NULL.
const StatBlock *naming_owner(const EffectCall *call);
// 0 if there is none. For a mark, it is what `each_named` holds.
DefRef naming_resolve(const EffectCall *call);
// The values of `owner`'s mark that an effect acts on: one, all of them, or one that the dice choose.
void naming_mark_values(const EffectCall *call, const StatBlock *owner, MarkRef mark, MarkValues *values);
// One value of the user's mark. False if there is none.
bool naming_mark(const EffectCall *call, MarkRef mark, Mark *value);
// The last power that it used, plain attacks aside, or the one before if that is the power in hand.
PowerRef naming_last_power(const EffectCall *call, const StatBlock *block);
