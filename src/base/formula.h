// Whole-number formulas such as `2d6+m+spellpower/2`. This file knows the syntax; callers supply the names.
#pragma once

#include "base/rng.h"
#include "base/text.h"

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

// `subject.name(argument)`. A part that was not written has a NULL start.
typedef struct {
    Span subject, name, argument;
} FormulaName;

typedef struct {
    // Returns false, having reported why, if the name means nothing.
    bool (*resolve)(void *context, const FormulaName *name, Symbol *symbol);
    void (*report)(void *context, const char *at, const char *message); // a syntax error within the text
    void *context;
    Arena *arena; // owns the result
} FormulaCompiler;

// Returns false, leaving `formula` omitted, after reporting every unknown name and the first syntax error.
bool formula_compile(Span text, const FormulaCompiler *compiler, Formula *formula);

// What step `index` (below step_count) reads, or NULL if it reads no name.
const Symbol *formula_symbol(const Formula *formula, int index);
// That name as it was written.
Span formula_symbol_text(const Formula *formula, int index);

// Never fails: dividing by zero gives 0 and results are clamped to a million either way. With dice, low ==
// high.
Interval formula_evaluate(const Formula *formula, const FormulaScope *scope);

// Whether the result is 0 whatever the names stand for and the dice show. The formula must not be omitted.
bool formula_is_always_zero(const Formula *formula);
// Whether it has a divisor that is always zero.
bool formula_divides_by_zero(const Formula *formula);

static inline bool formula_given(const Formula *formula) {
    return formula->step_count > 0;
}
