// One effect in words.
#pragma once

#include "content/defs/effect_type.h"
#include "rules/effects/effect_wording.h"
#include "text/tooltips/perspective.h"

// A lower-case clause that says who gets what, with its chance and condition: "deals 5–9 fire damage to the
// target if it is asleep". Empty if the effect only serves a plot, or is quiet and costs its owner nothing.
Message effect_words(const Perspective *general, const Effect *effect);
