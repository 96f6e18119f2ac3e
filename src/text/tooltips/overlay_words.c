#include "text/tooltips/overlay_words.h"

#include "text/tooltips/formulas/fit_words.h"
#include "text/tooltips/formulas/formula_words.h"

Message overlay_fit_sentence(const Perspective *perspective, const OverlayDef *overlay, PowerRef power) {
    Message fitting = power ? (Message){0} : fit_words(perspective, &overlay->fits);
    if (!message_is_empty(fitting))
        return MSG_IN(perspective->arena, "Changes {powers}.", fitting);
    Message what = power                           ? MSG_IN(perspective->arena, "changes {power}",
                                                            msg_record(perspective_content(perspective), KIND_POWER, power))
                   : formula_given(&overlay->fits) ? MSG("changes a power")
                                                   : MSG("changes every power");
    return sentence_of(perspective->arena, condition_applied(perspective, what, &overlay->fits));
}

// `ticks` is the length of one unit, or 0 if the number is no time.
static Message figure(Arena *arena, Interval number, Tick ticks) {
    return ticks && number.low == number.high ? msg_time(arena, number.low * ticks) : msg_interval(number);
}

// Of an amount that only adds a number to the usual one, within any limits.
static Message change_words(Arena *arena, const Amount *amount, Tick ticks) {
    Interval by = amount->known;
    Message least = figure(arena, (Interval){amount->least, amount->least}, ticks);
    Message most = figure(arena, (Interval){amount->most, amount->most}, ticks);
    if (!by.low && !by.high && amount->has_least != amount->has_most)
        return amount->has_least ? MSG_IN(arena, "at least {number}", least)
                                 : MSG_IN(arena, "at most {number}", most);
    Message words = by.low >= 0
                        ? MSG_IN(arena, "{amount} more", figure(arena, by, ticks))
                        : MSG_IN(arena, "{amount} less", figure(arena, (Interval){-by.high, -by.low}, ticks));
    if (amount->has_least)
        words = MSG_IN(arena, "{effect}, but at least {least}", words, least);
    return amount->has_most ? MSG_IN(arena, "{effect}, up to {limit} in all", words, most) : words;
}

// "2 more" where it only adds a number, and otherwise the formula in words.
static Message new_measure(const Perspective *general, const Formula *formula, Tick ticks) {
    if (!formula_given(formula))
        return (Message){0};
    Perspective perspective = *general;
    perspective.amount = MSG("the usual");
    Arena *arena = perspective.arena;
    Amount amount = amount_of(&perspective, formula);
    if (!amount.terms.count)
        return ticks && !amount.known.high ? MSG_C("length of time", "none")
                                           : figure(arena, amount.known, ticks);
    const AmountTerm *term = amount.terms.items;
    const Symbol *name =
        amount.terms.count == 1 && term->of.step_count == 1 ? formula_symbol(&term->of, 0) : NULL;
    bool is_of_usual = name && name->kind == SYMBOL_AMOUNT;
    if (is_of_usual && term->times == term->over && (amount.known.low >= 0 || amount.known.high <= 0))
        return change_words(arena, &amount, ticks);
    Message words = amount_finish(&perspective, &amount, amount_lead(&perspective, &amount));
    bool needs_unit = ticks && ticks != ROUND_TICKS && !(is_of_usual && amount_sole_term(&amount));
    return needs_unit ? MSG_IN(arena, "{amount} ({count} to a round)", words, msg_int(ROUND_TICKS / ticks))
                      : words;
}

static Message new_value(const Perspective *perspective, const Formula *formula) {
    return new_measure(perspective, formula, 0);
}

static Message who_words(Arena *arena, unsigned mask) {
    static const struct {
        Who who;
        Message name;
    } NAMED[] = {{WHO_SELF, MSG_INIT("its user")},     {WHO_FRIENDLY, MSG_INIT("allies")},
                 {WHO_PARTY, MSG_INIT("the party")},   {WHO_HOSTILE, MSG_INIT("foes")},
                 {WHO_PLACEABLE, MSG_INIT("objects")}, {WHO_GROUND, MSG_INIT("the ground")}};
    if (mask == WHO_ANY)
        return MSG("anything");
    Message names = {0};
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (mask & NAMED[i].who)
            names = list_with(arena, names, NAMED[i].name);
    return names;
}

static Message facts_in_sentences(Arena *arena, const CardFact *facts, int count) {
    Message *sentences = arena_alloc(arena, (size_t)count * sizeof *sentences);
    int given = 0;
    for (int i = 0; i < count; i++)
        if (!message_is_empty(facts[i].value))
            sentences[given++] = MSG_IN(arena, "{label}: {value}.", facts[i].label, facts[i].value);
    return message_copy(arena, msg_sentences(sentences, given));
}

Message burial_sentence(Arena *arena, const Content *content, HazardRef buried) {
    const HazardDef *hazard = content_hazard(content, buried);
    if (!buried)
        return (Message){0};
    return hazard->trigger == TRIGGER_TIMER
               ? MSG_IN(arena, "Waits where it is aimed as {hazard}, and lands when that goes off.",
                        msg_record(content, KIND_HAZARD, buried))
               : MSG_IN(arena, "Waits where it is aimed as {hazard}, and lands when that is stepped on.",
                        msg_record(content, KIND_HAZARD, buried));
}

static Message delivery_sentences(const Perspective *perspective, const OverlayDef *overlay) {
    static const Message USES[] = {
        {0}, MSG_INIT("It winds up."), MSG_INIT("It does not wind up."), {0}, MSG_INIT("It is channelled.")};
    static const Message HANDLERS[] = {{0},
                                       MSG_INIT("It lands at once."),
                                       MSG_INIT("It flies as a missile."),
                                       MSG_INIT("It is a beam."),
                                       MSG_INIT("It lands after a fuse.")};
    Arena *arena = perspective->arena;
    const Formula *numbers = overlay->numbers;
    Message none = {0};
    const CardFact changes[] = {
        {MSG("Interrupt"), new_value(perspective, &numbers[NUMBER_INTERRUPT])},
        {MSG("Poise"), new_value(perspective, &numbers[NUMBER_POISE])},
        {MSG("Falloff (%)"), new_value(perspective, &numbers[NUMBER_FALLOFF])},
        {MSG("Flight (ticks a cell)"), new_value(perspective, &numbers[NUMBER_FLIGHT])},
        {MSG("Fuse"), new_measure(perspective, &numbers[NUMBER_FUSE], 1)},
        {MSG("Repeats"), new_value(perspective, &numbers[NUMBER_CHANNEL_ROUNDS])},
        {MSG("Charges"), overlay->charges ? msg_int(overlay->charges) : none}};
    return message_copy(
        arena,
        MSG_SENTENCES(
            USES[overlay->use], HANDLERS[overlay->handler],
            facts_in_sentences(arena, changes, COUNT_OF(changes)),
            overlay->telegraphed
                ? MSG("It is aimed at the ground, and winds up for long enough to step clear.")
                : none,
            overlay->homing ? MSG("It follows its target.") : none,
            overlay->needs_room ? MSG("It is aimed at a free cell.") : none,
            overlay->takes_ground_type ? MSG("Its damage is of the element of the ground under you.") : none,
            burial_sentence(arena, perspective_content(perspective), overlay->buried)));
}

Message overlay_change_sentences(const Perspective *perspective, const OverlayDef *overlay) {
    static const Message SHAPES[] = {{0},
                                     MSG_INIT("a ball"),
                                     MSG_INIT("a cone"),
                                     MSG_INIT("a line"),
                                     MSG_INIT("a ring"),
                                     MSG_INIT("a chain")};
    static const Message TARGETS[] = {{0},
                                      MSG_INIT("a creature"),
                                      MSG_INIT("a cell"),
                                      MSG_INIT("a direction"),
                                      MSG_INIT("its user"),
                                      MSG_INIT("nothing")};
    Arena *arena = perspective->arena;
    const Content *content = perspective_content(perspective);
    const Formula *numbers = overlay->numbers;
    const CardFact changes[] = {
        {MSG("Cost"), new_value(perspective, &overlay->cost)},
        {MSG("Paid in"), overlay->changes_pool ? msg_pool(content, overlay->cost_pool) : (Message){0}},
        {MSG("Wind-up"), new_measure(perspective, &numbers[NUMBER_CONJURE], ROUND_TICKS / STEP_DELAY)},
        {MSG("Recovery"), new_measure(perspective, &numbers[NUMBER_DELAY], ROUND_TICKS / STEP_DELAY)},
        {MSG("Cooldown"), new_measure(perspective, &numbers[NUMBER_COOLDOWN], ROUND_TICKS)},
        {MSG("Range"), new_value(perspective, &numbers[NUMBER_RANGE])},
        {MSG("Area"), SHAPES[overlay->shape]},
        {MSG("Radius"), new_value(perspective, &numbers[NUMBER_RADIUS])},
        {MSG("Angle"), new_value(perspective, &numbers[NUMBER_ANGLE])},
        {MSG("Jumps"), new_value(perspective, &numbers[NUMBER_JUMPS])},
        {MSG("Aimed at"), TARGETS[overlay->target]},
        {MSG("May be aimed at"), who_words(arena, overlay->target_type)},
        {MSG("Hits"), who_words(arena, overlay->affects)},
        {MSG("Damage"), new_value(perspective, &overlay->damage)},
        {MSG("Damage type"),
         overlay->damage_type ? msg_record(content, KIND_DAMAGE_TYPE, overlay->damage_type) : (Message){0}}};
    Message when = formula_given(&overlay->when)
                       ? sentence_of(arena, condition_applied(perspective, MSG("works only"), &overlay->when))
                       : (Message){0};
    return message_copy(arena, MSG_SENTENCES(when, facts_in_sentences(arena, changes, COUNT_OF(changes)),
                                             delivery_sentences(perspective, overlay)));
}

Perspective perspective_for_overlay(Perspective perspective) {
    static const PowerDef ANY_BLOW = {
        .target = TARGET_ENTITY, .target_type = WHO_HOSTILE, .affects = WHO_ANY};
    return perspective_for_power(perspective, &ANY_BLOW);
}
