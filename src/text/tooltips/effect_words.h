// One effect in words.
#pragma once

#include "text/tooltips/voice.h"

// Data gives a status this many rounds or more to mean that it does not run out.
enum { ENDLESS_ROUNDS = 500 };

// A lower-case clause that says who gets what, with its chance and condition: "deals 5–9 fire damage to the
// target if it is asleep". Empty if the effect only serves a plot, or is quiet and costs its owner nothing.
Message effect_words(const Voice *voice, const Effect *effect);
