// Splits a formula into the number that is known now, and shares of what is not.
#pragma once

#include "text/tooltips/perspective.h"

enum { AMOUNT_TERMS = 4 };

// A share of something that is not known yet.
typedef struct {
    Formula of;
    int times, over;
} AmountTerm;

// A number that is known, plus terms.
typedef struct {
    Interval known;
    struct {
        AmountTerm items[AMOUNT_TERMS];
        int count;
    } terms;
    int most; // 0 for no cap
} Amount;

Amount amount_of(const Perspective *perspective, const Formula *formula);
// Whether it has no number of its own, so that its first term takes the number's place.
bool amount_is_open(const Amount *amount);
// Whether all that the formula reads is known now.
bool amount_is_known(const Perspective *perspective, const Formula *formula);
// The pool's name if the formula is a maximum less that pool; else NULL.
const Symbol *amount_missing_pool(const Formula *formula);
