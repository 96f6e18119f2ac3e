#include "tools/bot/roaming/growth.h"

#include "tools/bot/judging/stakes.h"
#include "tools/bot/judging/worth_traits.h"

#include <float.h>

static const double RANDOM_PREFERENCE =
    0.15; // the most that a seed's random preference adds to a power, in blows a round
static const double SPECIALISATION_BONUS = 0.08; // and what belonging to the hero's specialisation adds

// Each seed prefers different powers, so that a batch of runs tries the whole tree.
static Worth appeal_of(Outlook *outlook, PowerRef power) {
    const PowerDef *def = content_power(outlook->content, power);
    Pool pool = formula_given(&def->cost.amount) ? def->cost.pool : def->upkeep.pool;
    if (!pool_view_exists(outlook->hero.pools[pool]) && !(def->traits.pool_bits & pool_bit(pool)))
        return 0; // it could never be paid for
    Rng preference = rng_stream(outlook->run.seed, def->head.id);
    double blows = RANDOM_PREFERENCE * rng_below(&preference, 100) / 100 +
                   (def->specialisation ? SPECIALISATION_BONUS : 0);
    double means =
        formula_given(&def->cost.amount) ? 0.6 + outlook->memory->style.pool_share[def->cost.pool] / 2 : 1;
    return worth_of_knowing(outlook, power) * means + blows * outlook->stakes.blow;
}

static bool is_ahead(const Outlook *outlook, PowerRef power) {
    const PowerDef *def = content_power(outlook->content, power);
    if (def->specialisation && def->specialisation != outlook->hero.specialisation)
        return false;
    PowerView view = game_power(outlook->game, power);
    return view.in_tree && view.to_learn != REFUSAL_ALREADY_KNOWN;
}

// A discipline point is worth its own gains, plus a share of the best power that it brings nearer.
static Worth appeal_of_raising(Outlook *outlook, DisciplineRef discipline) {
    const Content *content = outlook->content;
    if (!REFS_INCLUDE(content_class(content, outlook->run.hero_class)->disciplines, discipline))
        return -DBL_MAX;
    Worth best_power = 0;
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        RefAmount needs = content_power(content, power)->requirement;
        int gap = needs.amount - outlook->hero.stats[stat_discipline(discipline)];
        if (needs.ref == discipline && gap > 0 && is_ahead(outlook, power))
            best_power = real_max(best_power, appeal_of(outlook, power) / (gap + 1));
    }
    Guess guess = guess_for(outlook, &outlook->self, NULL);
    Traits traits = {.modifiers = content_discipline(content, discipline)->modifiers};
    return worth_of_traits(&guess, &traits, &outlook->self) + best_power;
}

static Worth appeal_of_learning(Outlook *outlook, PowerRef power) {
    bool is_on_offer = content_power(outlook->content, power)->requirement.ref &&
                       game_power(outlook->game, power).to_learn == REFUSAL_NONE;
    return is_on_offer ? appeal_of(outlook, power) : -DBL_MAX;
}

static Worth appeal_of_offer(Outlook *outlook, int place) {
    return appeal_of(outlook, outlook->prompt.offers.items[place - 1]);
}

// Returns the best option from 1 to `count`, or 0 if none will do.
static int most_appealing(Outlook *outlook, int count, Worth (*appeal)(Outlook *, int)) {
    Stakes present = outlook->stakes;
    stakes_suppose_usual(outlook);
    int best = 0;
    Worth most = -DBL_MAX;
    for (int option = 1; option <= count; option++) {
        Worth worth = appeal(outlook, option);
        if (worth > most) {
            most = worth;
            best = option;
        }
    }
    outlook->stakes = present;
    return best;
}

// The specialisation that bot_prefer asked for, or else one drawn by the seed.
static SpecialisationRef best_specialisation(const Outlook *outlook) {
    Rng rng = rng_stream(outlook->run.seed, "specialisation");
    SpecialisationRef best = 0;
    int seen = 0;
    for (SpecialisationRef ref = 0;
         (ref = content_next_specialisation(outlook->content, outlook->run.hero_class, ref));) {
        if (ref == outlook->memory->specialisation)
            return ref;
        if (rng_below(&rng, ++seen) == 0)
            best = ref;
    }
    return best;
}

// Whether even the best on offer is worse than the average of what its tree has left.
static bool is_poor_offer(Outlook *outlook, int best_place) {
    Stakes present = outlook->stakes;
    stakes_suppose_usual(outlook);
    Worth best = appeal_of_offer(outlook, best_place);
    Worth lead = 0;
    for (PowerRef power = 1; power <= content_count(outlook->content, KIND_POWER); power++)
        if (content_power(outlook->content, power)->requirement.ref && is_ahead(outlook, power))
            lead += best - appeal_of(outlook, power);
    outlook->stakes = present;
    return lead < 0;
}

bool bot_choose_from_tome(Outlook *outlook) {
    if (outlook->prompt.kind != PROMPT_TOME)
        return false;
    int place = most_appealing(outlook, outlook->prompt.offers.count, appeal_of_offer);
    if (place && !game_provisions(outlook->game).to_redraw && is_poor_offer(outlook, place) &&
        outlook_choose(outlook, (Command){COMMAND_REDRAW}))
        return true;
    return outlook_choose(outlook, (Command){COMMAND_CHOOSE, .index = place - 1}) ||
           outlook_choose(outlook, (Command){COMMAND_CANCEL});
}

bool bot_spend_points(Outlook *outlook) {
    const Content *content = outlook->content;
    const HeroView *hero = &outlook->hero;
    if (hero->may_specialise &&
        outlook_choose(outlook, (Command){COMMAND_SPECIALISE, .index = best_specialisation(outlook)}))
        return true;
    DisciplineRef discipline =
        hero->discipline_points > 0
            ? most_appealing(outlook, content_count(content, KIND_DISCIPLINE), appeal_of_raising)
            : 0;
    if (discipline && outlook_choose(outlook, (Command){COMMAND_RAISE, .index = discipline}))
        return true;
    PowerRef power = hero->power_points > 0
                         ? most_appealing(outlook, content_count(content, KIND_POWER), appeal_of_learning)
                         : 0;
    return power && outlook_choose(outlook, (Command){COMMAND_LEARN, .power = power});
}
