#include "text/tooltips/effect_words.h"

#include "base/formula_step.h"
#include "text/tooltips/formulas/formula_words.h"
#include "text/tooltips/formulas/place_words.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/mark_words.h"

typedef struct {
    EffectWording wording; // first, so that a pointer to it leads back here
    Role recipient;
} RoleWording;

static Message recipients(const EffectWording *wording, Message thing) {
    return role_owning(wording->arena, ((const RoleWording *)wording)->recipient, thing);
}

static RoleWording wording_of(const Perspective *perspective, const Effect *effect, const Amount *amount) {
    const Content *content = perspective_content(perspective);
    Role recipient = perspective_recipient(perspective, effect);
    EffectWording wording = {
        .arena = perspective->arena,
        .content = content,
        .effect = effect,
        .subjects = &perspective->subjects,
        .amount = amount->known,
        .is_vague = amount_is_open(amount),
        .number = amount_lead(perspective, amount),
        .who = role_object(recipient),
        .user = place_subject_words(perspective, SUBJECT_USER),
        .is_in_area = perspective_has_area(perspective),
        .is_in_hook = perspective->is_in_hook,
        .is_at_place = mark_leads(perspective, effect),
        .is_by_you = perspective_role(perspective, SUBJECT_USER) == ROLE_YOU,
        .is_on_you = recipient == ROLE_YOU,
        .is_on_user = recipient == perspective->user,
        .is_of_power = perspective->is_one_power || perspective->is_casting,
        .recipients = recipients,
    };
    const MarkDef *at = content_mark(content, effect->at_mark);
    wording.goes_to_cell = effect->at_mark ? at->holds == HOLDS_CELL : effect->spread == SPREAD_CELLS;
    if (effect->at_mark)
        wording.place = wording.goes_to_cell ? place_cell_words(perspective, effect->at_mark)
                                             : place_creature_words(perspective, effect->at_mark);
    else if (effect->at)
        wording.place = wording.goes_to_cell ? MSG("each cell of its area in turn")
                                             : role_object(perspective_named(perspective, effect->at));
    Message marked = mark_recipient(perspective, effect);
    if (!message_is_empty(marked))
        wording.who = marked;
    if (effect->ref && effect->type->words)
        wording.record = msg_record(content, effect->ref_kind, effect->ref);
    if (effect->named.how)
        wording.record = mark_named_words(perspective, effect);
    return (RoleWording){wording, recipient};
}

// What a player must know, whatever `quiet` says: that a status ends, or that the effect's owner suffers.
static bool must_be_told(const Perspective *perspective, const Effect *effect) {
    bool harms = effect_has_fact(effect, FACT_HARMS) ||
                 (effect->kind == EFFECT_STATUS &&
                  content_status(perspective_content(perspective), effect->ref)->harmful);
    Role recipient = perspective_recipient(perspective, effect);
    return effect_has_fact(effect, FACT_TAKES_AWAY) ||
           (harms && (recipient == perspective->user || recipient == ROLE_YOU));
}

static int64_t read_amount(const void *amount, Symbol symbol) {
    (void)symbol;
    return *(const int *)amount;
}

// The percentage of `amount` that a formula always gives, but for rounding; 100 if it is no such share.
static int percent_of_amount(const Formula *formula) {
    enum { WHOLE = 300 }; // so that thirds come out even
    for (int i = 0; i < formula->step_count; i++)
        if (formula_symbol(formula, i) && formula_symbol(formula, i)->kind != SYMBOL_AMOUNT)
            return 100;
    int amount = WHOLE;
    FormulaScope scope = {read_amount, &amount};
    int share = formula_evaluate(formula, &scope).low;
    for (; amount >= 0; amount--) {
        Interval given = formula_evaluate(formula, &scope);
        if (given.low != given.high || abs(given.low * WHOLE - amount * share) >= WHOLE)
            return 100;
    }
    return (100 * share + WHOLE / 2) / WHOLE;
}

static Message words_with_amount(const Perspective *perspective, const Effect *effect,
                                 const Formula *formula) {
    int change = effect->kind == EFFECT_SET_DAMAGE ? percent_of_amount(formula) - 100 : 0;
    Message size = msg_ink(INK_GOLD, msg_int(abs(change)));
    if (change > 0)
        return MSG_IN(perspective->arena, "raises the damage by {percent}%", size);
    if (change < 0 && change > -100)
        return MSG_IN(perspective->arena, "lowers the damage by {percent}%", size);
    Amount amount = amount_of(perspective, formula);
    bool is_loss = effect->kind == EFFECT_STACKS && amount_take_as_loss(&amount);
    RoleWording parts = wording_of(perspective, effect, &amount);
    parts.wording.is_loss = is_loss;
    Effect unmarked = *effect; // a place that is worked out is told by `place`, and not by its name
    unmarked.at_mark = 0;
    if (mark_is_worked_out(content_mark(perspective_content(perspective), effect->at_mark)))
        parts.wording.effect = &unmarked;
    return amount_finish(perspective, &amount, effect->type->words(&parts.wording));
}

// N, if the formula is N percent of a sum whose parts cannot be told apart once it is scaled; otherwise 0.
static int percent_of_sum(const Perspective *perspective, const Formula *formula, Formula *sum) {
    if (amount_is_known(perspective, formula) || formula_parts(formula).root->op != OP_DIVIDE)
        return 0;
    FormulaParts quotient = formula_parts(formula);
    FormulaParts product = formula_parts(&quotient.left);
    if (product.root->op != OP_MULTIPLY || product.right.step_count != 1 ||
        product.right.steps->op != OP_NUMBER || quotient.right.step_count != 1 ||
        quotient.right.steps->op != OP_NUMBER)
        return 0;
    int times = 100 * product.right.steps->number;
    int over = quotient.right.steps->number;
    Amount whole = amount_of(perspective, formula);
    const AmountTerm *term = amount_sole_term(&whole);
    *sum = product.left;
    return term && term->of.step_count > 1 && !amount_pool(&term->of) && over > 0 && times % over == 0
               ? times / over
               : 0;
}

// "Deals 12, plus half of your missing health, all raised by 50%"
static Message scaled_words(const Perspective *perspective, const Effect *effect, const Formula *formula) {
    Formula sum;
    int percent = percent_of_sum(perspective, formula, &sum);
    if (percent <= 100)
        return words_with_amount(perspective, effect, formula);
    return MSG_IN(perspective->arena, "{effect}, all raised by {percent}%",
                  words_with_amount(perspective, effect, &sum), msg_int(percent - 100));
}

// An amount that is one `if` reads best as two effects, unless more is to be said of both.
static Message deed_words(const Perspective *perspective, const Effect *effect) {
    const Formula *formula = &effect->amount;
    if (amount_is_known(perspective, formula) || formula_parts(formula).root->op != OP_IF ||
        formula_given(&effect->condition) || effect->chance < 100 || effect->varying_chance)
        return scaled_words(perspective, effect, formula);
    FormulaParts parts = formula_parts(formula);
    FormulaParts results = formula_parts(&parts.right);
    Message then = words_with_amount(perspective, effect, &results.left);
    Message otherwise = words_with_amount(perspective, effect, &results.right);
    then = condition_applied_to_amount(perspective, then, &parts.left, &results.left);
    return message_is_empty(then)
               ? otherwise
               : MSG_IN(perspective->arena, "{effect}; otherwise {other}", then, otherwise);
}

// Whether it falls on the same creature again for each victim, of whom there may be none or many.
static bool is_repeated_for_victims(const Perspective *perspective, const Effect *effect) {
    const EffectType *type = effect->type;
    EffectStage special = type->stage_for ? type->stage_for(effect) : STAGE_UNSET;
    const PowerDef *power = perspective->is_in_hook ? NULL : perspective->power;
    bool may_hit_none = power && power_is_aimed(power) && power->target != TARGET_ENTITY;
    return (may_hit_none || perspective_has_area(perspective)) && effect->to == TO_SELF &&
           effect->order == RUNS_AS_WRITTEN &&
           (effect->spread == SPREAD_VICTIMS || (special ? special : type->stage) == STAGE_VICTIM);
}

static Message manner_applied(const Perspective *perspective, const Effect *effect, Message clause) {
    Arena *arena = perspective->arena;
    if (effect->pure)
        clause = MSG_IN(arena, "{effect}, ignoring resistance and armour", clause);
    if (effect->from && !effect->from_mark)
        clause = MSG_IN(arena, "{effect}, measured from {who}", clause,
                        role_object(perspective_named(perspective, effect->from)));
    if (effect->by && effect->kind != EFFECT_SWAP)
        clause = MSG_IN(arena, "{effect}, as if done by {who}", clause,
                        place_subject_words(perspective, SUBJECT_USER));
    if (is_repeated_for_victims(perspective, effect))
        clause = MSG_IN(arena, "{effect}, once for each creature hit", clause);
    if (!formula_given(&effect->times))
        return clause;
    Amount times = amount_of(perspective, &effect->times);
    return amount_finish(
        perspective, &times,
        amount_is_open(&times)
            ? MSG_IN(arena, "{effect}, as many times as {count}", clause, amount_lead(perspective, &times))
            : message_copy(arena, MSG_N("{n} time: {effect}", "{n} times: {effect}",
                                        amount_lead(perspective, &times), clause)));
}

Message effect_words(const Perspective *general, const Effect *effect) {
    Perspective particular = perspective_for_effect(*general, effect);
    const Perspective *perspective = &particular;
    if ((effect->quiet && !must_be_told(perspective, effect)) ||
        (effect_has_fact(effect, FACT_UNTOLD) && !*effect->says))
        return (Message){0};
    Effect counted = *effect;
    if (effect->varying_number)
        counted.number = varying_now(perspective, effect->varying_number, 1);
    if (*effect->says) {
        Amount amount = amount_of(perspective, &effect->amount);
        Message number = amount_finish(perspective, &amount, amount_lead(perspective, &amount));
        return message_copy(
            perspective->arena,
            MSG_WITH(msg_data(effect->says), amount.terms.count ? number : msg_ink(INK_GOLD, number)));
    }
    Message words = deed_words(perspective, &counted);
    words = mark_options_applied(perspective, effect, words);
    words = manner_applied(perspective, effect, words);
    words = varying_effect_words(perspective, effect, words);
    if (effect->chance < 100 && !effect->varying_chance)
        words = MSG_IN(perspective->arena, "{effect} ({percent}% chance)", words, msg_int(effect->chance));
    // A power may be aimed at an empty cell, where nobody is alive or dead.
    if (effect->type->needs != NEEDS_CREATURE && effect->to != TO_SELF && !perspective->is_in_hook &&
        condition_is_no_living_target(&effect->condition))
        return MSG_IN(perspective->arena, "{effect} where no living creature stands", words);
    // A condition after one of these would seem to belong to that alone.
    if (effect->pure || effect->by || effect->from || is_repeated_for_victims(perspective, effect))
        return condition_put_first(perspective, words, &effect->condition);
    return condition_applied_to_amount(perspective, words, &effect->condition, &effect->amount);
}
