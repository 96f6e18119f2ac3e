#include "text/tooltips/formulas/varying_words.h"

#include "base/formula_step.h"
#include "content/defs/varying.h"
#include "rules/combat/stats.h"
#include "text/tooltips/formulas/formula_words.h"
#include "text/tooltips/stats.h"

// Cards turn the user's stats into numbers, which would hide how a formula varies. So it is told of a target
// who is not known yet, and who goes by the user's name.
static Perspective in_general(const Perspective *perspective, Formula *formula) {
    Perspective general = *perspective;
    general.subjects.target = NULL;
    if (formula_reads_aim(formula) || formula_reads_marks(formula))
        return general;
    FormulaStep *steps = arena_alloc(perspective->arena, (size_t)formula->step_count * sizeof *steps);
    for (int i = 0; i < formula->step_count; i++) {
        steps[i] = formula->steps[i];
        if (steps[i].op == OP_SYMBOL && steps[i].symbol.subject == SUBJECT_USER)
            steps[i].symbol.subject = SUBJECT_TARGET;
    }
    formula->steps = steps;
    general.target = general.user;
    return general;
}

Message varying_words(const Perspective *perspective, const Varying *varying) {
    Formula formula = varying->formula;
    Perspective general = in_general(perspective, &formula);
    Amount amount = amount_of(&general, &formula);
    return amount_finish(&general, &amount, amount_lead(&general, &amount));
}

static Message needs_sentence(const Perspective *perspective, Formula needs) {
    Perspective general = in_general(perspective, &needs);
    general.is_of_aim = true;
    return sentence_of(perspective->arena, condition_applied(&general, MSG("can be used"), &needs));
}

static bool is_known(const Perspective *perspective, const Varying *varying) {
    const Formula *formula = &varying->formula;
    return perspective->subjects.user && perspective->user != ROLE_BEARER && !formula_has_dice(formula) &&
           !formula_reads(formula, SYMBOL_AMOUNT) &&
           (perspective->subjects.target || !formula_reads_aim(formula));
}

int varying_now(const Perspective *perspective, const Varying *varying, int otherwise) {
    return varying && is_known(perspective, varying)
               ? symbols_number(otherwise, varying, &perspective->subjects)
               : otherwise;
}

Message varying_power_sentences(const Perspective *perspective, const PowerDef *power) {
    static const Message sentences[NUMBER_COUNT] = {
        [NUMBER_FATIGUE] = MSG_INIT("Its fatigue is {amount}."),
        [NUMBER_CONJURE] = MSG_INIT("Its wind-up, where a step takes 10, is {amount}."),
        [NUMBER_DELAY] = MSG_INIT("Its recovery, where a step takes 10, is {amount}."),
        [NUMBER_COOLDOWN] = MSG_INIT("Its cooldown in rounds is {amount}."),
        [NUMBER_INTERRUPT] = MSG_INIT("The level of its interrupt is {amount}."),
        [NUMBER_POISE] = MSG_INIT("Its poise is {amount}."),
        [NUMBER_CHANNEL_ROUNDS] = MSG_INIT("The most that it repeats is {amount}."),
        [NUMBER_RANGE] = MSG_INIT("Its range is {amount}."),
        [NUMBER_RADIUS] = MSG_INIT("Its radius is {amount}."),
        [NUMBER_ANGLE] = MSG_INIT("Its angle is {amount}."),
        [NUMBER_JUMPS] = MSG_INIT("The number of its jumps is {amount}."),
        [NUMBER_FALLOFF] = MSG_INIT("The percentage of damage that it loses is {amount}."),
        [NUMBER_FLIGHT] = MSG_INIT("Its flight, in hundredths of a round for each cell, is {amount}."),
        [NUMBER_FUSE] = MSG_INIT("Its fuse, in hundredths of a round, is {amount}."),
        [NUMBER_NOISE] = MSG_INIT("The distance at which it is heard is {amount}.")};
    Message parts[2 + NUMBER_COUNT];
    int count = 0;
    if (formula_given(&power->needs))
        parts[count++] = needs_sentence(perspective, power->needs);
    if (!amount_is_known(perspective, &power->cost.amount))
        parts[count++] = MSG_IN(perspective->arena, "Its cost is {amount}.",
                                varying_words(perspective, &(Varying){power->cost.amount}));
    for (PowerNumber number = 0; number < NUMBER_COUNT; number++)
        if (power->varying[number])
            parts[count++] =
                message_copy(perspective->arena,
                             MSG_WITH(sentences[number], varying_words(perspective, power->varying[number])));
    return count ? message_copy(perspective->arena, msg_sentences(parts, count)) : (Message){0};
}

Message varying_effect_words(const Perspective *perspective, const Effect *effect, Message words) {
    Arena *arena = perspective->arena;
    bool is_time =
        effect->kind == EFFECT_STACKS || effect->kind == EFFECT_BARRIER || effect->kind == EFFECT_CLONE;
    if (effect->varying_number && is_time)
        words = MSG_IN(arena, "{effect} (its rounds: {amount})", words,
                       varying_words(perspective, effect->varying_number));
    else if (effect->varying_number)
        words = MSG_IN(arena, "{effect} (how many: {amount})", words,
                       varying_words(perspective, effect->varying_number));
    if (!effect->varying_chance)
        return words;
    Message how = varying_words(perspective, effect->varying_chance);
    return is_known(perspective, effect->varying_chance)
               ? MSG_IN(arena, "{effect} ({percent}% chance now: {amount})", words,
                        msg_int(varying_now(perspective, effect->varying_chance, 0)), how)
               : MSG_IN(arena, "{effect} (percent chance: {amount})", words, how);
}

// "50% more damage taken if the bearer is a foe". Empty unless it is one number under one condition.
static Message conditional_modifier_words(const Perspective *perspective, const Modifier *modifier) {
    Formula formula = modifier->varying->formula;
    Perspective general = in_general(perspective, &formula);
    Amount amount = amount_of(&general, &formula);
    const AmountTerm *term = amount_sole_term(&amount);
    if (!term || term->kind != TERM_TEST)
        return (Message){0};
    Message change = modifier_words(general.arena, perspective_content(perspective),
                                    (Modifier){modifier->stat, term->times / term->over});
    return message_is_empty(change) ? change : condition_applied(&general, change, &term->of);
}

static Message varied_modifier_words(const Perspective *perspective, const Modifier *modifier) {
    const Subjects *subjects = &perspective->subjects;
    Arena *arena = perspective->arena;
    Message how = varying_words(perspective, modifier->varying);
    int now = is_known(perspective, modifier->varying)
                  ? stats_modifier_amount(subjects->world, subjects->user, modifier)
                  : 0;
    Message conditional = now ? (Message){0} : conditional_modifier_words(perspective, modifier);
    if (!message_is_empty(conditional))
        return conditional;
    return now ? MSG_IN(
                     arena, "{modifier} now ({amount})",
                     modifier_words(arena, perspective_content(perspective), (Modifier){modifier->stat, now}),
                     how)
               : MSG_IN(arena, "{stat} changes by {amount}",
                        stat_name(arena, perspective_content(perspective), modifier->stat), how);
}

Message varying_modifiers_words(const Perspective *perspective, ModifierList modifiers, bool with_plain) {
    Arena *arena = perspective->arena;
    Message list = {0};
    EACH (const Modifier, modifier, modifiers) {
        if (modifier->varying)
            list = list_with(arena, list, varied_modifier_words(perspective, modifier));
        else if (with_plain)
            list = list_with(arena, list, modifier_words(arena, perspective_content(perspective), *modifier));
    }
    return list;
}
