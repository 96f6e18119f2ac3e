// Formulas in words. What is known now becomes a number; what depends on the moment is described.
#pragma once

#include "game/tooltip_text.h"
#include "rules/symbols.h"

// Whom the words are about.
typedef struct {
    Subjects subjects;
    bool of_stranger; // the user is whoever may come to bear a status, so nothing of theirs is known
    bool explains;    // a status that only changes stats is followed by what it does
    bool of_hook;     // effects go to the user unless they say otherwise
} Voice;

// "you", "it" or "the target"
const char *voice_name(const Voice *voice, int subject);
bool voice_is_you(const Voice *voice, int subject);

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
void line_add_amount(Line *line, const Voice *voice, const Amount *amount, Colour colour);
// What line_add_amount left out: ", plus 3 for each adjacent foe".
void line_add_amount_rest(Line *line, const Voice *voice, const Amount *amount);

// " if the target is Wet or Chilled", " unless you are on a sigil"
void line_add_condition(Line *line, const Voice *voice, const Formula *condition);

// For the two files that implement the above. A name as a quantity: "the target's health".
void line_add_quantity(Line *line, const Voice *voice, const Formula *name);
// A name that counts things, as one of them: "foe within 3 cells". False if it counts nothing.
bool line_add_counted(Line *line, const Voice *voice, Symbol symbol, bool plural);
void line_add_record(Line *line, const Content *content, DefKind kind, DefRef ref);
void line_add_within(Line *line, int radius);
// Whether a name is true or false of someone, like `asleep`.
bool symbol_has_predicate(Symbol symbol);
