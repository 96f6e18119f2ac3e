#include "rules/symbols.h"

#include "rules/names/names.h"
#include "rules/names/places.h"

bool symbols_mark(const Subjects *subjects, MarkRef mark, Mark *value) {
    return places_recall(subjects, symbols_value, mark, value);
}

void symbols_mark_values(const Subjects *subjects, MarkRef mark, MarkValues *values) {
    if (mark_is_a_set(content_mark(subjects->world->content, mark)))
        places_values(subjects, symbols_value, mark, values);
    else
        values->count = symbols_mark(subjects, mark, values->items);
}

int64_t symbols_read(const Subjects *subjects, Symbol symbol) {
    return names_read(subjects, symbols_value, symbol);
}

static int64_t read_symbol(const void *subjects, Symbol symbol) {
    return names_read(subjects, symbols_value, symbol);
}

Subjects symbols_about(const World *world, const StatBlock *user, const StatBlock *target) {
    return (Subjects){world, user, target, .cell = user->at};
}

Subjects symbols_from(const World *world, const StatBlock *user, Point origin, StatBlock *room) {
    if (point_equal(origin, user->at))
        return symbols_about(world, user, NULL);
    *room = *user;
    room->at = origin;
    return symbols_about(world, room, NULL);
}

int symbols_roll(const Formula *formula, const Subjects *subjects, Rng *dice) {
    if (!formula_given(formula))
        return 0;
    // Loaded dice take an end of the whole formula's span, since a die may be subtracted.
    Interval span =
        formula_evaluate(formula, &(FormulaScope){read_symbol, subjects, dice->luck ? NULL : dice});
    return dice->luck ? rng_loaded_amount(dice, span.low, span.high) : span.low;
}

Interval symbols_span(const Formula *formula, const Subjects *subjects) {
    Rng even = {.is_even = true};
    bool has_no_dice = subjects->world && subjects->world->combat.is_even;
    return formula_evaluate(formula, &(FormulaScope){read_symbol, subjects, has_no_dice ? &even : NULL});
}

int symbols_value(const Formula *formula, const Subjects *subjects) {
    return formula_given(formula)
               ? formula_evaluate(formula, &(FormulaScope){read_symbol, subjects, NULL}).low
               : 0;
}

bool symbols_hold(const Formula *condition, const Subjects *subjects) {
    return !formula_given(condition) || symbols_value(condition, subjects) != 0;
}

int symbols_pulse_period(const World *world) {
    return names_pulse_period(world, symbols_value);
}

int symbols_pulse_in(const World *world) {
    return names_pulse_in(world, symbols_value);
}
