// Makes one formula out of two.
#pragma once

#include "base/formula.h"

// `outer`, with `inner` in place of its first name of that kind. An omitted `inner` stands for 0.
// All the formulas that one is spliced into may have FORMULA_MOST_STEPS steps between them.
Formula formula_splice(const Formula *outer, int kind, const Formula *inner, Arena *arena);
