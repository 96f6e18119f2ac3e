// What a list of effects is worth to the hero's side. An effect can hold others, as a status does in its
// hooks, so each is priced through `Outlook.price`, and the modules that price them can call back here.
#pragma once

#include "tools/bot/judging/worth_direct.h"

enum { DEEPEST_APPRAISAL = 4 }; // of effects within effects

// Of those effects that fall on one creature: `recipient`, unless they name another.
Worth worth_on_victim(const Guess *guess, EffectList effects, const ActorView *recipient);
// Of those that change the place.
Worth worth_on_place(const Guess *guess, EffectList effects);
// Of both, as in a hook.
Worth worth_of_effects(const Guess *guess, EffectList effects, const ActorView *recipient);
