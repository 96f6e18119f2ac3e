#include "tools/bot/judging/worth_overlay.h"

#include "tools/bot/judging/worth_area.h"

// The rounds that a ready power waits for its moment, and what its time would do if it were spent otherwise.
static const double ROUNDS_UNUSED = 2, BLOWS_A_ROUND = 0.7;
static const double BLOWS_IN_A_POOL = 3, SHARE_FOR_A_CELL = 0.04;

static double uses_a_round(const Outlook *outlook, const PowerDef *power) {
    return 1 / (real_min(power->cooldown, 2 * outlook->stakes.rounds) + ROUNDS_UNUSED);
}

static Worth gain_of_one_use(const Guess *guess, const PowerDef *power) {
    const Outlook *outlook = guess->outlook;
    double blow = outlook->stakes.blow;
    double rounds = (double)(power->delay + power->conjure.base) / STEP_DELAY;
    double point = power->cost.pool == POOL_HEALTH
                       ? outlook->stakes.health / 2
                       : BLOWS_IN_A_POOL * blow / int_max(1, outlook->hero.pools[power->cost.pool].max) / 2;
    Worth use = worth_of_blast(guess, power) * (1 + SHARE_FOR_A_CELL * (power->range + 2 * power->radius));
    return real_max(0,
                    use - point * guess_amount(guess, &power->cost.amount) - BLOWS_A_ROUND * blow * rounds);
}

Worth worth_of_standing_overlay(Outlook *outlook, CarriedOverlay carried) {
    ActorView foe = guess_any_foe(outlook);
    Guess guess = guess_in_general(outlook, &foe);
    Worth worth = 0;
    double uses = 0;
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *plain = game_power_under(outlook->game, *ref, 0);
        if (plain->use == USE_PASSIVE || plain->use == USE_SUSTAINED ||
            game_power(outlook->game, *ref).count >= 0)
            continue;
        uses += uses_a_round(outlook, plain);
        Worth before = uses_a_round(outlook, plain) * gain_of_one_use(&guess, plain);
        const PowerDef *changed = game_power_under(outlook->game, *ref, carried.overlay);
        if (changed->overlays.count && (!carried.power || carried.power == *ref))
            worth += uses_a_round(outlook, changed) * gain_of_one_use(&guess, changed) - before;
    }
    return worth / real_max(1, uses); // the hero has only one action a round
}
