#include "tools/bot/judging/guess.h"

#include "tools/bot/judging/known_stats.h"

enum { ANY_FOE = -1, BLOWS_IN_A_FOE = 4 };

ActorView guess_any_foe(const Outlook *outlook) {
    int health = (int)(BLOWS_IN_A_FOE * outlook->stakes.blow);
    return (ActorView){ANY_FOE, .at = outlook->hero.at, .side = SIDE_HOSTILE, .hp = health, .max_hp = health};
}

Guess guess_for(Outlook *outlook, const ActorView *user, const ActorView *target) {
    return (Guess){outlook, user, target, known_stats_of(outlook, user), user->at};
}

Guess guess_in_general(Outlook *outlook, const ActorView *any_foe) {
    Guess guess = guess_for(outlook, &outlook->self, any_foe);
    guess.in_general = true;
    return guess;
}

int guess_rounds(const Outlook *outlook, const ActorView *actor, StatusRef status) {
    if (actor->id != outlook->self.id)
        return outlook_has_status(actor, status) ? ESTIMATED_STATUS_ROUNDS : 0;
    EACH (const ConditionView, condition, outlook->hero.conditions)
        if (condition->status == status)
            return condition->rounds ? condition->rounds : LONGEST_TICKS / ROUND_TICKS;
    return 0;
}

int guess_usual_amount(const Outlook *outlook) {
    return (int)real_min(outlook->stakes.blow, outlook->stakes.incoming);
}

double guess_amount(const Guess *guess, const Formula *formula) {
    Outlook *outlook = guess->outlook;
    Situation situation = {{guess->user, guess->stats},
                           {guess->target, guess->target ? known_stats_of(outlook, guess->target) : NULL},
                           guess->cell,
                           guess->blow ? guess->blow : guess_usual_amount(outlook),
                           guess->target && !guess->in_general ? 0 : outlook->memory->style.reach,
                           guess->terrain,
                           .marked = guess->firings > 0 ? int_max(1, guess_usual_amount(outlook) / 2) : 0};
    Interval span = game_estimate(outlook->game, formula, &situation);
    return (span.low + span.high) / 2.0;
}

double guess_number(const Guess *guess, int plain, const Varying *varying) {
    return varying ? real_clamp(guess_amount(guess, &varying->formula), varying->low, varying->high) : plain;
}

bool effects_mention(EffectList effects, SymbolKind kind, DefRef ref) {
    EACH (const Effect, effect, effects) {
        for (int step = 0; step < effect->condition.step_count; step++) {
            const Symbol *symbol = formula_symbol(&effect->condition, step);
            if (symbol && symbol->kind == (int)kind && (!ref || symbol->argument % SYMBOL_ROW == ref))
                return true;
        }
    }
    return false;
}
