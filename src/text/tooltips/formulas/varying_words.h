// Numbers that were given as formulas: what they are now, and how they vary.
#pragma once

#include "text/tooltips/perspective.h"

// "1, plus a fifth of your level"
Message varying_words(const Perspective *perspective, const Varying *varying);
// The number now, or `otherwise` if it depends on dice or on someone who is not known yet.
int varying_now(const Perspective *perspective, const Varying *varying, int otherwise);

// What a power needs, and a sentence for each of its numbers that varies.
Message varying_power_sentences(const Perspective *perspective, const PowerDef *power);
// Adds to an effect's words how its count and its chance vary.
Message varying_effect_words(const Perspective *perspective, const Effect *effect, Message words);
// "+3 armour (a third of your level)". Plain modifiers are left out unless `with_plain`.
Message varying_modifiers_words(const Perspective *perspective, ModifierList modifiers, bool with_plain);
