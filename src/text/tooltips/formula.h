// Formulas in words. What is known now becomes a number; what depends on the moment is described.
#pragma once

#include "text/tooltips/voice.h"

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

Amount amount_of(const Voice *voice, const Formula *formula);
// Whether it has no number of its own, so that its first term takes the number's place.
bool amount_is_open(const Amount *amount);
// "5–9", or "half of your missing health"
Message amount_lead(const Voice *voice, const Amount *amount);
// Adds to words that hold the lead what that left out: "..., plus 3 for each foe within 1 cell".
Message amount_finish(const Voice *voice, const Amount *amount, Message words);

// "... if the target is Wet or Chilled". Empty if the story has ruled it out.
Message condition_applied(const Voice *voice, Message effect, const Formula *condition);

// tooltip_symbols.c: the names that formulas use.

typedef struct {
    Message one, many; // "foe within 3 cells", "foes within 3 cells"
} Counted;

// Both are empty if the name counts nothing.
Counted symbol_counted(const Voice *voice, Symbol symbol);
// A formula that is one name, as a quantity: "the target's health".
Message symbol_quantity(const Voice *voice, const Formula *name);
// Whether a name is true or false of someone, and that state: "asleep".
bool symbol_has_state(Symbol symbol);
Message symbol_state(const Voice *voice, Symbol symbol);
