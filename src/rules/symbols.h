// Works formulas out: for the rules, for cards, and for a player's estimates.
#pragma once

#include "rules/names/marks.h"
#include "rules/subjects.h"

// The subjects for a formula about `user`. `target` may be NULL.
Subjects symbols_about(const World *world, const StatBlock *user, const StatBlock *target);
// The subjects for `user` standing at `origin`. They may point into `room`.
Subjects symbols_from(const World *world, const StatBlock *user, Point origin, StatBlock *room);

// The value that one of the user's marks stands for, whether it was set or is worked out. False if there is
// none.
bool symbols_mark(const Subjects *subjects, MarkRef mark, Mark *value);
// That value, or all of them if the mark recalls `each` or `random`.
void symbols_mark_values(const Subjects *subjects, MarkRef mark, MarkValues *values);

int64_t symbols_read(const Subjects *subjects, Symbol symbol);
int symbols_roll(const Formula *formula, const Subjects *subjects, Rng *dice);
// Every value that a roll could give.
Interval symbols_span(const Formula *formula, const Subjects *subjects);
// For what must be known beforehand, such as a cost: any dice count as their lowest.
int symbols_value(const Formula *formula, const Subjects *subjects);
// A number that may have been given as a formula.
static inline int symbols_number(int plain, const Varying *varying, const Subjects *subjects) {
    return varying ? int_clamp(symbols_value(&varying->formula, subjects), varying->low, varying->high)
                   : plain;
}
// A condition that was left out holds.
bool symbols_hold(const Formula *condition, const Subjects *subjects);

// The rounds between two of the floor's pulses, and those left until the next: at least 1, or 0 if it has
// none.
int symbols_pulse_period(const World *world);
int symbols_pulse_in(const World *world);
