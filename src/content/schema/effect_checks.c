#include "content/schema/effect_checks.h"

#include "content/defs/effect_type.h"
#include "content/defs/varying.h"
#include "content/load/record.h"

#include <string.h>

static void warn_if_idle(Loader *loader, const Effect *effect) {
    // A plain 0 of damage is a way to set off reactions, and a mark can hold 0.
    bool may_be_zero = effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_SET_DAMAGE ||
                       effect->kind == EFFECT_MARK || effect->kind == EFFECT_SET_AMOUNT ||
                       effect->kind == EFFECT_SET;
    if (!effect->chance)
        loader_warn(loader, effect->place, "this effect never happens: its chance is 0");
    else if (formula_given(&effect->condition) && formula_is_always_zero(&effect->condition))
        loader_warn(loader, effect->place, "this effect never happens: '%s' is never true",
                    effect->condition.text);
    else if (formula_given(&effect->amount) && formula_is_always_zero(&effect->amount) &&
             !formula_divides_by_zero(&effect->amount) && (!may_be_zero || effect->amount.step_count > 1))
        loader_warn(loader, effect->place, "this effect does nothing: '%s' is always 0%s",
                    effect->amount.text,
                    strchr(effect->amount.text, '/') ? ", since division drops the fraction" : "");
}

// The hooks in which it has something to change. NULL if it works anywhere.
static const char *hooks_needed(const Effect *effect) {
    if (effect->kind == EFFECT_SET_DAMAGE)
        return "'before_damage' and 'before_hurt'";
    if (effect->kind == EFFECT_SET_AMOUNT)
        return "'before_damage', 'before_hurt', 'before_heal', 'before_status', 'before_drain' and "
               "'before_displaced'";
    return effect->kind == EFFECT_CANCEL || effect->kind == EFFECT_DIVERT
               ? "'before_damage', 'before_hurt', 'before_heal', 'before_status', "
                 "'before_struck', 'before_cast', 'before_drain', 'before_displaced' and 'before_death'"
               : NULL;
}

static void warn_if_no_amount(Loader *loader, const Field *field, const Effect *effect) {
    static const char *const WITHOUT[] = {"on_round", "on_turn_start", "on_turn_end", "on_move",
                                          "on_wait",  "on_floor",      "on_spawn",    "on_alert",
                                          "on_slam",  "on_seal",       "on_end",      NULL};
    if (loader->record->kind == KIND_HAZARD || span_index(span_of(field->key), WITHOUT) < 0)
        return;
    if (formula_reads(&effect->amount, SYMBOL_AMOUNT) || formula_reads(&effect->condition, SYMBOL_AMOUNT) ||
        formula_reads(&effect->times, SYMBOL_AMOUNT) || formula_reads(&effect->passed, SYMBOL_AMOUNT))
        loader_warn(loader, effect->place,
                    "'amount' is always 0 in '%s': keep the number in a mark or in stacks", field->key);
}

static bool check_setting(Loader *loader, const Field *field, const Effect *effect, bool is_of_power) {
    const char *needed = hooks_needed(effect);
    if (needed && !strstr(needed, text_format(loader->arena, "'%s'", field->key))) {
        loader_error(loader, effect->place, "'%s' works only in %s", effect->type->name, needed);
        return false;
    }
    if (effect->by == TO_SECOND && !is_of_power) {
        loader_error(loader, effect->place, "only a power's 'effect' can use a second aim");
        return false;
    }
    if (effect->order == RUNS_FIRST && !is_of_power) {
        loader_error(loader, effect->place,
                     "order=first works only in a power's 'effect': here, move the line up");
        return false;
    }
    if (strcmp(field->key, "on_death") == 0 && effect->type->needs == NEEDS_CREATURE &&
        (effect->to == TO_DEFAULT || effect->to == TO_SELF))
        loader_warn(
            loader, effect->place,
            "'%s' does nothing to the dead: to cheat death, write it in 'before_death', or give it a 'to='",
            effect->type->name);
    return true;
}

static bool check_diversion(Loader *loader, const Field *field, const Effect *effect) {
    if (effect->kind != EFFECT_DIVERT)
        return true;
    if (effect->to == TO_DEFAULT) {
        loader_error(loader, effect->place, "'divert' needs a 'to=', such as to=source or to=attacker");
        return false;
    }
    if (!formula_given(&effect->amount) ||
        span_index(span_of(field->key), NAMES("before_struck", "before_cast", "before_death")) < 0)
        return true;
    loader_error(loader, effect->place,
                 "a %s is diverted whole: to share its damage, write this in 'before_hurt'",
                 strcmp(field->key, "before_death") == 0 ? "death" : "power");
    return false;
}

// What a list of effects may be told of the occasion.
typedef enum { TOLD_TARGET, TOLD_POWER, TOLD_STATUS, TOLD_BLOW, TOLD_HARM, TOLD_MOVE, TOLD_ALWAYS } Told;

static bool is_told(Span key, Told told) {
    const char *const *of_harm =
        NAMES("on_hurt", "on_damaged", "before_hurt", "before_damage", "before_death", "on_death", "on_kill",
              "on_see_death", "before_drain", "before_heal", "on_heal", "on_healed");
    bool is_alone = span_index(key, NAMES("on_round", "on_turn_start", "on_turn_end", "on_move", "on_wait",
                                          "on_floor", "on_spawn")) >= 0;
    bool is_of_status = span_index(key, NAMES("on_gain", "on_lose", "on_end", "on_inflict")) >= 0;
    bool is_of_move = span_index(key, NAMES("on_displaced", "before_displaced")) >= 0;
    bool is_of_harm = span_index(key, of_harm) >= 0 || span_is(key, "before_status");
    // clang-format off
    switch (told) {
    case TOLD_TARGET: return !is_alone;
    case TOLD_POWER:  return !is_alone && !is_of_status && span_index(key, NAMES("on_alert", "on_slam", "on_seal", "on_pulse", "on_foe_move")) < 0;
    case TOLD_STATUS: return is_of_status || is_of_harm || is_of_move;
    case TOLD_BLOW:   return span_index(key, NAMES("on_hurt", "on_damaged", "before_hurt", "before_damage", "before_death")) >= 0;
    case TOLD_HARM:   return is_of_harm;
    case TOLD_MOVE:   return is_of_move;
    default:          return true;
    }
    // clang-format on
}

static Told needed_by(const Symbol *symbol, const Effect *effect) {
    if (symbol->kind == SYMBOL_CAUSE)
        return REASON_POWER + symbol->argument < REASON_PUSH ? TOLD_HARM : TOLD_MOVE;
    if (symbol_asks_of_status(symbol->kind) || (symbol_takes_status(symbol->kind) && !symbol->argument))
        return TOLD_STATUS;
    bool asks_of_power = symbol_asks_of_power(symbol->kind) || symbol->kind == SYMBOL_POWER_STAT;
    if ((asks_of_power && symbol->subject == SUBJECT_USER) ||
        (symbol->kind == SYMBOL_RESIST && !symbol->argument) ||
        (symbol_takes_power(symbol->kind) && !symbol->argument))
        return TOLD_POWER;
    return (symbol->subject == SUBJECT_TARGET || symbol_object(*symbol) == SUBJECT_TARGET) && !effect->by
               ? TOLD_TARGET
               : TOLD_ALWAYS;
}

// The first thing that the effect asks about and is never told; TOLD_ALWAYS if there is none.
static Told first_untold(Span key, const Effect *effect) {
    Told named = effect->ref_kind == KIND_POWER    ? TOLD_POWER
                 : effect->ref_kind == KIND_STATUS ? TOLD_STATUS
                                                   : TOLD_BLOW;
    if ((effect->named.how == NAMED_IN_HAND || (!effect->named.how && effect->sort == STATUSES_IN_HAND)) &&
        !is_told(key, named))
        return named;
    if ((effect->to == TO_TARGET || effect->to == TO_ATTACKER || effect->named.of_target) &&
        !is_told(key, TOLD_TARGET))
        return TOLD_TARGET;
    const Formula *formulas[] = {&effect->amount, &effect->condition, &effect->times, &effect->passed};
    for (int i = 0; i < COUNT_OF(formulas); i++)
        for (int step = 0; step < formulas[i]->step_count; step++) {
            const Symbol *symbol = formula_symbol(formulas[i], step);
            if (symbol && !is_told(key, needed_by(symbol, effect)))
                return needed_by(symbol, effect);
        }
    return TOLD_ALWAYS;
}

static void warn_if_untold(Loader *loader, const Field *field, const Effect *effect) {
    static const char *const LACKS[] = {
        [TOLD_TARGET] = "has no target: name somebody with 'source' or a mark",
        [TOLD_POWER] = "has no power in hand: keep one in a mark that holds=power",
        [TOLD_STATUS] = "has no status in hand: find one with a mark that looks among=statuses",
        [TOLD_BLOW] = "has no damage in hand: 'on_hurt' and 'before_damage' do",
        [TOLD_HARM] = "is not about damage, healing or death, so that 'cause' is never true",
        [TOLD_MOVE] = "is not about a move, so that 'cause' is never true"};
    Told untold = first_untold(span_of(field->key), effect);
    if (untold != TOLD_ALWAYS)
        loader_warn(loader, effect->place, "'%s' %s", field->key, LACKS[untold]);
}

bool effect_checks_pass(Loader *loader, const Field *field, const Effect *effect, bool is_of_power) {
    if (loader_is_mod(loader, loader->entry->layer)) {
        warn_if_idle(loader, effect);
        warn_if_no_amount(loader, field, effect);
        warn_if_untold(loader, field, effect);
    }
    return check_setting(loader, field, effect, is_of_power) && check_diversion(loader, field, effect);
}
