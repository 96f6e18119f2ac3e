// The conditions that have a plain phrase of their own, and so need not be read out operator by operator.
#pragma once

#include "text/tooltips/clause.h"

// False if the test has no such phrase.
bool condition_phrase(const Perspective *perspective, const Formula *test, bool negated, Clause *clause);
// "..., but only every 4th round". Empty unless the test holds in one round of every so many.
Message condition_every(Arena *arena, Message effect, const Formula *test);
