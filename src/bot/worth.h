// The bot's taste in gear and powers, read from their definitions. Ten points are about one point of damage
// on every blow.
#pragma once

#include "bot/outlook.h"

int worth_of_traits(const Outlook *outlook, const Traits *traits);
// How much better it is than what is worn in its slot; 0 or less if it is no better, or is not gear.
int worth_of_wearing(const Outlook *outlook, ItemRef item);

// The pool that the hero's class mostly spends.
Pool worth_main_pool(const Outlook *outlook);
// The first effect of that kind, or NULL.
const Effect *effects_find(EffectList effects, EffectKind kind);
