// Finds the power or the monster that an effect names by something other than its id.
#pragma once

#include "rules/effects/effect_call.h"

typedef struct {
    DefRef items[MOST_MARK_VALUES];
    int count;
} NamedRefs;

// Several only for a mark that recalls `each`.
NamedRefs naming_resolve(const EffectCall *call);
// The last power that it used, or the one before if that is the power in hand.
PowerRef naming_last_power(const EffectCall *call, const StatBlock *block);
