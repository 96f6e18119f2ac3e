// Formulas in words. What is known now becomes a number; what depends on the moment is described. Amounts
// and conditions are one module because each can hold the other.
#pragma once

#include "text/tooltips/formulas/amount.h"
#include "text/tooltips/formulas/symbol_words.h"

// "5–9", or "half of your missing health"
Message amount_lead(const Perspective *perspective, const Amount *amount);
// Adds to words that hold the lead what that left out: "..., plus 3 for each foe within 1 cell".
Message amount_finish(const Perspective *perspective, const Amount *amount, Message words);

// "... if the target is Wet or Chilled". Empty if the story has ruled it out.
Message condition_applied(const Perspective *perspective, Message effect, const Formula *condition);
// "If the target is Wet, ..."
Message condition_put_first(const Perspective *perspective, Message effect, const Formula *condition);
// "... only if the target is not Wet"
Message condition_required(const Perspective *perspective, Message effect, const Formula *condition);
// The same for an effect whose amount is `formula`. If that has several parts the condition comes first, so
// that it is not taken to belong to the last.
Message condition_applied_to_amount(const Perspective *perspective, Message effect, const Formula *condition,
                                    const Formula *formula);
// `not x` compiles to `0 == x`. Returns whether an odd number of them were taken off.
bool condition_strip_negations(Formula *formula);
// Whether it is `not target.alive`.
bool condition_is_no_living_target(const Formula *condition);
