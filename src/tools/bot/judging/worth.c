#include "tools/bot/judging/worth.h"
#include "tools/bot/judging/odds.h"

// Whether it counts once for the place, and not for each creature there.
static bool changes_place(const Effect *effect) {
    BotWorth as = effect->type->bot_worth;
    return as == WORTH_POWER
               ? effect->to == TO_CELL
               : as == WORTH_SPAWN || as == WORTH_MARK || as == WORTH_TERRAIN || as == WORTH_REPLACEMENT;
}

Worth worth_on_victim(const Guess *guess, EffectList effects, const ActorView *recipient) {
    if (guess->depth >= DEEPEST_APPRAISAL)
        return 0;
    Guess inner = *guess;
    inner.depth++;
    Worth worth = 0;
    EACH (const Effect, effect, effects) {
        const ActorView *named = effect->to == TO_SELF ? guess->user : guess->target;
        Impact impact = {&inner, effect,
                         effect->to == TO_DEFAULT || effect->to == TO_CELL ? recipient : named};
        BotWorth as = effect->type->bot_worth;
        bool adds_nothing = as == WORTH_NOTHING || (as == WORTH_DAMAGE && guess->in_plan);
        if (changes_place(effect) || !impact.recipient || adds_nothing)
            continue;
        double odds = odds_of_effect(guess, effect);
        if (odds <= 0)
            continue;
        impact.amount = guess_amount(guess, &effect->amount);
        impact.on_hero = worth_is_hero(guess->outlook, impact.recipient);
        double times = formula_given(&effect->times)
                           ? real_clamp(guess_amount(guess, &effect->times), 0, MOST_TIMES)
                           : 1;
        worth += times * odds * guess->outlook->price(&impact);
    }
    return worth;
}

Worth worth_on_place(const Guess *guess, EffectList effects) {
    if (guess->depth >= DEEPEST_APPRAISAL)
        return 0;
    Guess inner = *guess;
    inner.depth++;
    Worth worth = 0;
    EACH (const Effect, effect, effects) {
        inner.cell = effect->to == TO_SELF ? guess->user->at : guess->cell;
        if (changes_place(effect))
            worth += odds_of_effect(guess, effect) *
                     guess->outlook->price(&(Impact){&inner, effect, guess->target});
    }
    return worth;
}

Worth worth_of_effects(const Guess *guess, EffectList effects, const ActorView *recipient) {
    return worth_on_victim(guess, effects, recipient) + worth_on_place(guess, effects);
}
