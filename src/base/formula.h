// Whole-number formulas such as `2d6+m+spellpower/2`. This file knows the syntax; callers supply the names.
#pragma once

#include "base/memory.h"
#include "base/rng.h"

// What a name stands for. The meaning of every member is the caller's.
typedef struct {
    int kind, subject;
    int64_t argument;
} Symbol;

// An omitted formula has no steps and evaluates to 0.
typedef struct {
    const char *text;
    const struct FormulaStep *steps;
    int step_count;
} Formula;

typedef struct {
    int low, high;
} Interval;

typedef struct {
    int64_t (*read)(const void *context, Symbol symbol);
    const void *context;
    Rng *dice; // NULL rolls nothing: the result then spans every roll
} FormulaScope;

// Never fails: dividing by zero gives 0 and results are clamped to a million either way. With dice, low ==
// high.
Interval formula_evaluate(const Formula *formula, const FormulaScope *scope);

static inline bool formula_given(const Formula *formula) {
    return formula->step_count > 0;
}
