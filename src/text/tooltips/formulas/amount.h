// Splits a formula into the number that is known now, and shares of what is not. The split is exact: what
// cannot be split without changing its rounding or its limits stays whole, as one term.
#pragma once

#include "text/tooltips/perspective.h"

enum { AMOUNT_TERMS = 4 };

typedef enum {
    TERM_VALUE,    // of the formula
    TERM_TEST,     // 1 if the formula holds
    TERM_FRACTION, // the formula, which is a pool or what is missing from it, over that pool's maximum
} TermKind;

// A share of something that is not known yet. It drops its own fraction.
typedef struct {
    Formula of;
    int times, over;
    TermKind kind;
} AmountTerm;

// A number that is known, plus terms, and then kept within limits.
typedef struct {
    Interval known;
    struct {
        AmountTerm items[AMOUNT_TERMS]; // the first is positive, if any is
        int count;
    } terms;
    int least, most;
    bool has_least, has_most;
} Amount;

Amount amount_of(const Perspective *perspective, const Formula *formula);
// Whether it has no number to begin with, so that its first term takes the number's place.
bool amount_is_open(const Amount *amount);
// Its one term, if it has nothing else; otherwise NULL.
const AmountTerm *amount_sole_term(const Amount *amount);
// If it has terms and only takes away, makes it the size of that loss and returns true.
bool amount_take_as_loss(Amount *amount);
// Whether all that the formula reads is known now.
bool amount_is_known(const Perspective *perspective, const Formula *formula);
// The pool's name if the formula is that pool, or its maximum less that pool; else NULL.
const Symbol *amount_pool(const Formula *formula);

static inline bool amount_is_limited(const Amount *amount) {
    return amount->has_least || amount->has_most;
}
