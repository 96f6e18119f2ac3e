#include "tools/bot/roaming/growth.h"

#include "game/builds.h"
#include "tools/bot/judging/stakes.h"
#include "tools/bot/judging/worth_traits.h"
#include "tools/bot/roaming/gear.h"
#include "tools/bot/roaming/habits.h"

#include <float.h>

static Worth appeal_of(Outlook *outlook, PowerRef power) {
    const PowerDef *def = content_power(outlook->content, power);
    Pool pool = formula_given(&def->cost.amount) ? def->cost.pool : def->upkeep.pool;
    if (!pool_view_exists(outlook->hero.pools[pool]) && !(def->traits.pool_bits & pool_bit(pool)))
        return 0; // it could never be paid for
    double means =
        formula_given(&def->cost.amount) ? 0.6 + outlook->memory->style.pool_share[def->cost.pool] / 2 : 1;
    return worth_of_knowing(outlook, power) * means;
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

// The power that the hero would miss least. One that is used much is worth more than its card suggests.
static PowerRef least_missed(Outlook *outlook, Worth *loss) {
    PowerRef powers[MAX_KNOWN_POWERS];
    PowerRef least = 0;
    for (int i = 0, count = game_pressed_powers(outlook->game, powers); i < count; i++) {
        Worth worth = appeal_of(outlook, powers[i]) * habits_weight(outlook, powers[i]);
        if (!least || worth < *loss) {
            *loss = worth;
            least = powers[i];
        }
    }
    return least;
}

// The power that gains most by the glyph, with whatever glyph it has already.
static PowerRef best_host(Outlook *outlook, GlyphRef glyph, Worth *gain) {
    PowerRef powers[MAX_KNOWN_POWERS];
    PowerRef best = 0;
    *gain = 0;
    for (int i = 0, count = game_pressed_powers(outlook->game, powers); i < count; i++) {
        if (game_can_bind(outlook->game, powers[i], glyph))
            continue;
        Worth worth = worth_of_having(outlook, game_power_with(outlook->game, powers[i], glyph)) -
                      worth_of_having(outlook, game_power_with(outlook->game, powers[i], 0));
        worth *= habits_weight(outlook, powers[i]);
        if (worth > *gain) {
            *gain = worth;
            best = powers[i];
        }
    }
    return best;
}

// Also names the power that the command for it needs.
static Worth appeal_of_boon(Outlook *outlook, Boon boon, PowerRef *named) {
    Worth worth = 0;
    *named = 0;
    if (boon.kind == KIND_ITEM)
        return gear_worth_of_gaining(outlook, item_stack_plain((RefAmount){boon.ref, 1}));
    if (boon.kind == KIND_GLYPH) {
        *named = best_host(outlook, boon.ref, &worth);
        return worth;
    }
    if (game_lacks_room_for(outlook->game, boon.ref))
        *named = least_missed(outlook, &worth);
    return appeal_of(outlook, boon.ref) - worth;
}

static bool take_boon(Outlook *outlook) {
    Stakes present = outlook->stakes;
    stakes_suppose_usual(outlook);
    BoonOffer offer = game_boon_offer(outlook->game);
    Command best = {COMMAND_TAKE_BOON, .index = -1};
    Worth most = 0;
    for (int i = 0; i < offer.count; i++) {
        PowerRef named = 0;
        Worth worth = appeal_of_boon(outlook, offer.items[i], &named);
        if (worth > most) {
            most = worth;
            best = (Command){COMMAND_TAKE_BOON, .power = named, .index = i};
        }
    }
    outlook->stakes = present;
    bool redraws = best.index < 0 && game_provisions(outlook->game).redraws;
    return outlook_choose(outlook, redraws ? (Command){COMMAND_REDRAW} : best);
}

// Glyphs come loose when their power is given up.
static bool bind_loose_glyph(Outlook *outlook) {
    GlyphList glyphs;
    game_glyphs(outlook->game, &glyphs);
    EACH (const HeldGlyph, held, glyphs) {
        if (held->power)
            continue;
        Stakes present = outlook->stakes;
        stakes_suppose_usual(outlook);
        Worth gain = 0;
        PowerRef host = best_host(outlook, held->glyph, &gain);
        outlook->stakes = present;
        if (host &&
            outlook_choose(outlook, (Command){COMMAND_BIND_GLYPH, .power = host, .index = held->glyph}))
            return true;
    }
    outlook->memory->has_loose_glyphs = false;
    return false;
}

// The power to give up for one from a tome; 0 if there is room, or if it is not worth it.
static PowerRef room_for(Outlook *outlook, PowerRef wanted) {
    Stakes present = outlook->stakes;
    stakes_suppose_usual(outlook);
    PowerRef named = 0;
    Worth gain = appeal_of_boon(outlook, (Boon){KIND_POWER, wanted}, &named);
    outlook->stakes = present;
    return gain > 0 ? named : 0;
}

bool bot_choose_from_tome(Outlook *outlook) {
    if (outlook->prompt.kind != PROMPT_TOME)
        return false;
    int place = most_appealing(outlook, outlook->prompt.offers.count, appeal_of_offer);
    if (place && !game_provisions(outlook->game).to_redraw && is_poor_offer(outlook, place) &&
        outlook_choose(outlook, (Command){COMMAND_REDRAW}))
        return true;
    PowerRef wanted = place ? outlook->prompt.offers.items[place - 1] : 0;
    PowerRef given_up = place ? room_for(outlook, wanted) : 0;
    outlook->memory->has_loose_glyphs = true;
    if (place && (given_up || !game_lacks_room_for(outlook->game, wanted)) &&
        outlook_choose(outlook, (Command){COMMAND_CHOOSE, .power = given_up, .index = place - 1}))
        return true;
    VEC_PUSH(outlook->memory->spurned_tomes, outlook->prompt.tome);
    return outlook_choose(outlook, (Command){COMMAND_CANCEL});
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
    if (power && outlook_choose(outlook, (Command){COMMAND_LEARN, .power = power}))
        return true;
    if (hero->boons && take_boon(outlook)) {
        outlook->memory->has_loose_glyphs = true;
        return true;
    }
    return outlook->memory->has_loose_glyphs && bind_loose_glyph(outlook);
}
