#include "tools/bot/judging/odds.h"

#include "base/formula_step.h"

enum { DEEPEST_DAMAGE = 2 };
static const double ODDS_OF_A_CONDITION = 0.4;
enum { CLOSE_RADIUS = 2, ROUNDS_FOUGHT_IN_A_LONG_WAIT = 15 };
static const double UNKNOWN = 0.4;

static double odds_of_quality(int quality) {
    switch (quality) {
    case QUALITY_DAMAGING:
    case QUALITY_AIMED:
        return 0.8;
    case QUALITY_EMPOWERED:
        return 0.2;
    default:
        return UNKNOWN;
    }
}

static bool hero_inflicts(Outlook *outlook, StatusRef status) {
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *power = outlook_form(outlook, *ref);
        EACH (const Effect, effect, power->effects)
            if (effect->kind == EFFECT_STATUS && effect->ref == status &&
                game_power(outlook->game, *ref).count < 0)
                return true;
    }
    return false;
}

static double share_wound_up(Outlook *outlook) {
    int wound_up = 0;
    EACH (const PowerRef, ref, outlook->powers)
        wound_up += outlook_form(outlook, *ref)->conjure.base > 0;
    return (double)wound_up / int_max(1, outlook->powers.count);
}

static double odds_of_name(const Guess *guess, Symbol symbol) {
    bool of_target = symbol.subject == SUBJECT_TARGET;
    switch (symbol.kind) {
    case SYMBOL_FOES:
        return symbol.argument / SYMBOL_ROW > CLOSE_RADIUS ? 1
               : guess->outlook->memory->style.reach > 1   ? UNKNOWN
                                                           : 0.8;
    case SYMBOL_IS_FOE:
    case SYMBOL_ALIVE:
    case SYMBOL_MARK:
        return 0.9;
    case SYMBOL_RANK:
    case SYMBOL_BARE:
        return 0.7;
    case SYMBOL_CONJURING:
        return of_target ? 0.3 : share_wound_up(guess->outlook) / 2;
    case SYMBOL_ON_BELT:
    case SYMBOL_ON_SIGIL:
        return 0.2;
    case SYMBOL_IN:
    case SYMBOL_TERRAIN:
        return 0.05;
    case SYMBOL_HAS:
        return of_target && hero_inflicts(guess->outlook, (StatusRef)symbol.argument) ? UNKNOWN
               : of_target                                                            ? 0.04
                                                                                      : 0.1;
    case SYMBOL_POWER_IS:
        return odds_of_quality((int)symbol.argument);
    default:
        return UNKNOWN;
    }
}

static bool reads(const Formula *formula, SymbolKind kind) {
    for (int step = 0; step < formula->step_count; step++) {
        const Symbol *symbol = formula_symbol(formula, step);
        if (symbol && symbol->kind == (int)kind && (kind != SYMBOL_POOL || symbol->argument == POOL_HEALTH))
            return true;
    }
    return false;
}

// Tries it at several healths. The low ones weigh more than their share of the time, since they matter most.
static double odds_by_health(const Guess *guess, const Formula *test) {
    static const struct {
        double fill, weight;
    } HEALTHS[] = {{1, 0.15}, {0.8, 0.25}, {0.55, 0.25}, {0.3, 0.2}, {0.15, 0.15}};
    ActorView user = *guess->user;
    ActorView target = *guess->target;
    Guess trial = *guess;
    trial.user = &user;
    trial.target = &target;
    double odds = 0;
    for (int i = 0; i < COUNT_OF(HEALTHS); i++) {
        user.hp = (int)(user.max_hp * HEALTHS[i].fill);
        target.hp = (int)(target.max_hp * HEALTHS[i].fill);
        odds += HEALTHS[i].weight * guess_amount(&trial, test);
    }
    return odds;
}

// NOLINTNEXTLINE(misc-no-recursion): a formula has at most FORMULA_MOST_STEPS
static double odds_of_condition(const Guess *guess, const Formula *condition) {
    FormulaParts parts = formula_parts(condition);
    FormulaOp op = parts.root->op;
    if (op == OP_SYMBOL)
        return odds_of_name(guess, parts.root->symbol);
    if (op == OP_AND || op == OP_OR) {
        double left = odds_of_condition(guess, &parts.left);
        double right = odds_of_condition(guess, &parts.right);
        return op == OP_AND ? left * right : left + right - left * right;
    }
    if (op < OP_LESS)
        return UNKNOWN;
    if (op == OP_EQUAL && parts.left.step_count == 1 &&
        formula_is_always_zero(&parts.left)) // how `not` compiles
        return 1 - odds_of_condition(guess, &parts.right);
    const Symbol *counted = parts.left.step_count == 1 ? formula_symbol(&parts.left, 0) : NULL;
    if (counted && op == OP_AT_LEAST && (counted->kind == SYMBOL_STACKS || counted->kind == SYMBOL_FOES))
        return 1 / (1 + real_max(1, guess_amount(guess, &parts.right))) *
               (counted->kind == SYMBOL_FOES ? odds_of_name(guess, *counted) : 1);
    if (guess->target && reads(condition, SYMBOL_POOL))
        return odds_by_health(guess, condition);
    return guess->blow && reads(condition, SYMBOL_AMOUNT) ? guess_amount(guess, condition) : UNKNOWN;
}

double odds_of_effect(const Guess *guess, const Effect *effect) {
    double odds = guess_number(guess, effect->chance, effect->varying_chance) / 100;
    if (!formula_given(&effect->condition))
        return odds;
    if (guess->in_general)
        return odds *
               (guess->firings > 0 ? odds_of_condition(guess, &effect->condition) : ODDS_OF_A_CONDITION);
    return guess_amount(guess, &effect->condition) != 0 ? odds : 0;
}

double odds_expected_damage(const Guess *guess, const PowerDef *power) {
    Guess inner = *guess;
    inner.depth++;
    double damage = 0;
    EACH (const Effect, effect, power->effects) {
        if (effect->kind == EFFECT_DAMAGE && effect->to != TO_SELF)
            damage += odds_of_effect(guess, effect) * guess_amount(guess, &effect->amount);
        else if (effect->kind == EFFECT_POWER && guess->depth < DEEPEST_DAMAGE)
            damage += odds_of_effect(guess, effect) *
                      odds_expected_damage(&inner, content_power(guess->outlook->content, effect->ref));
    }
    return damage;
}

double odds_of_being_ready(const Guess *guess, EffectList effects, double firings_a_round) {
    EACH (const Effect, effect, effects)
        if (effect->kind == EFFECT_STATUS && effect->to != TO_TARGET && effect->to != TO_ATTACKER &&
            effects_mention((EffectList){effect, 1}, SYMBOL_HAS, effect->ref)) {
            double wait = real_min(guess_amount(guess, &effect->amount), ROUNDS_FOUGHT_IN_A_LONG_WAIT);
            return 1 / (1 + firings_a_round * odds_of_effect(guess, effect) * wait);
        }
    return 1;
}

static double interrupts_a_round(Outlook *outlook) {
    double rate = 0;
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *power = outlook_form(outlook, *ref);
        if (power->interrupt && game_power(outlook->game, *ref).count < 0)
            rate += 1.0 / (power->cooldown + 2);
    }
    return rate;
}

double odds_for_style(Outlook *outlook, Hook hook) {
    static const double USUAL_INTERRUPTS = 0.3;
    switch (hook) {
    case HOOK_INTERRUPT:
        return real_min(1.5, interrupts_a_round(outlook) / USUAL_INTERRUPTS);
    case HOOK_HURT:
    case HOOK_DODGE:
        return outlook->memory->style.reach > 1 ? 0.7 : 1.1;
    default:
        return 1;
    }
}
