// Gives each name in a formula its value.
#pragma once

#include "rules/names/lookup.h"

int64_t names_read(const Subjects *subjects, Evaluator value_of, Symbol symbol);
// As symbols_pulse_period and symbols_pulse_in.
int names_pulse_period(const World *world, Evaluator value_of);
int names_pulse_in(const World *world, Evaluator value_of);
