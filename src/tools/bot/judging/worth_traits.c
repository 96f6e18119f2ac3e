#include "tools/bot/judging/worth_traits.h"

#include "tools/bot/judging/odds.h"
#include "tools/bot/judging/worth_area.h"
#include "tools/bot/judging/worth_guise.h"
#include "tools/bot/judging/worth_stats.h"

#include <float.h>

enum { DEEPEST_OVERLAY = 1 };
static const double BLOWS_IN_A_TURNED_WIND_UP = 0.6, BLOWS_IN_A_PUSH = 0.15, RARE = 0.01;

// How often each hook fires in a round of fighting.
static const double HOOK_RATES[HOOK_COUNT] = {
    [HOOK_HIT] = 0.75,          [HOOK_HURT] = 0.6,          [HOOK_KILL] = 0.2,
    [HOOK_ROUND] = 1,           [HOOK_CAST] = 0.6,          [HOOK_MOVE] = 0.25,
    [HOOK_DODGE] = 0.25,        [HOOK_INTERRUPT] = 0.1,     [HOOK_GAIN] = 0.2,
    [HOOK_LOSE] = 0.2,          [HOOK_REACTION] = 0.05,     [HOOK_TRAP] = 0.05,
    [HOOK_SIGIL] = 0.12,        [HOOK_TURNED] = 0.05,       [HOOK_BEFORE_DAMAGE] = 0.75,
    [HOOK_BEFORE_HURT] = 0.6,   [HOOK_DISPLACED] = 0.05,    [HOOK_FOE_MOVE] = 0.5,
    [HOOK_FOE_CAST] = 0.75,     [HOOK_SEE_DEATH] = 0.25,    [HOOK_BEFORE_HEAL] = 0.05,
    [HOOK_BEFORE_STATUS] = 0.2, [HOOK_BEFORE_STRUCK] = 0.6, [HOOK_BEFORE_DEATH] = 0.02,
    [HOOK_TURN_START] = 1,      [HOOK_TURN_END] = 1,        [HOOK_DAMAGED] = 0.6,
    [HOOK_ENCLOSE] = 0.6,       [HOOK_WAIT] = 0.05,         [HOOK_NEAR_MISS] = 0.3,
    [HOOK_STRUCK] = 0.6,        [HOOK_MISS] = 0.2,          [HOOK_HEAL] = 0.05,
    [HOOK_HEALED] = 0.05,       [HOOK_INFLICT] = 0.2,       [HOOK_SUMMON] = 0.05,
    [HOOK_BEFORE_CAST] = 0.6,
};

// Whoever a hook's bearer is fighting is its target.
static Guess guess_for_hook(const Guess *guess, const ActorView *bearer, const ActorView *any_foe) {
    Guess hook =
        guess_for(guess->outlook, bearer, bearer->side == SIDE_HOSTILE ? &guess->outlook->self : any_foe);
    hook.in_general = true;
    hook.firings = guess->firings > 0 ? guess->firings : RARE;
    hook.depth = guess->depth;
    return hook;
}

// A plan shows what moving or turning a foe does, so those effects have no price of their own.
static Worth worth_of_steering(const Guess *hook, EffectList effects) {
    double blows = 0;
    EACH (const Effect, effect, effects) {
        if (effect->kind == EFFECT_TURN || effect->kind == EFFECT_REDIRECT)
            blows += BLOWS_IN_A_TURNED_WIND_UP * odds_of_effect(hook, effect);
        else if (effect->kind == EFFECT_PUSH)
            blows += BLOWS_IN_A_PUSH * odds_of_effect(hook, effect);
    }
    return blows * hook->outlook->stakes.blow * (hook->user->side == SIDE_HOSTILE ? -1 : 1);
}

static Worth worth_of_hook(const Guess *guess, EffectList effects, const ActorView *bearer) {
    ActorView foe = guess_any_foe(guess->outlook);
    Guess hook = guess_for_hook(guess, bearer, &foe);
    return worth_of_effects(&hook, effects, bearer) + worth_of_steering(&hook, effects);
}

static double rate_of_hook(const Guess *guess, const Traits *traits, Hook hook, const ActorView *bearer) {
    ActorView foe = guess_any_foe(guess->outlook);
    Guess inner = guess_for_hook(guess, bearer, &foe);
    double rate =
        HOOK_RATES[hook] * (worth_is_hero(guess->outlook, bearer) ? odds_for_style(guess->outlook, hook) : 1);
    return rate * odds_of_being_ready(&inner, traits_hook(traits, hook), rate);
}

// What a hook that comes before a blow adds to it, over light, usual and heavy blows.
static double added_damage(const Guess *guess, EffectList effects, const ActorView *bearer) {
    static const struct { double size, share; } BLOWS[] = {{0.5, 0.45}, {1, 0.4}, {3, 0.15}};
    ActorView foe = guess_any_foe(guess->outlook);
    Guess hook = guess_for_hook(guess, bearer, &foe);
    double added = 0;
    for (int i = 0; i < COUNT_OF(BLOWS); i++) {
        hook.blow = int_max(1, (int)(BLOWS[i].size * guess_usual_amount(guess->outlook)));
        EACH (const Effect, effect, effects)
            if (effect->type->bot_worth == WORTH_NEW_DAMAGE)
                added += BLOWS[i].share * odds_of_effect(&hook, effect) *
                         (guess_amount(&hook, &effect->amount) - hook.blow);
    }
    return added;
}

static Worth worth_of_new_damage(const Guess *guess, const Traits *traits, const ActorView *bearer) {
    Worth worth = 0;
    for (Hook hook = HOOK_BEFORE_DAMAGE; hook <= HOOK_BEFORE_DEATH; hook++)
        if (traits_hook(traits, hook).count)
            worth += (hook == HOOK_BEFORE_DAMAGE || hook == HOOK_BEFORE_HEAL ? 1 : -1) *
                     rate_of_hook(guess, traits, hook, bearer) *
                     added_damage(guess, traits_hook(traits, hook), bearer);
    return bearer->side == SIDE_HOSTILE ? -worth : worth;
}

// One use against any foe, less its time and cost, for each round that it keeps the power from being used
// again.
static Worth worth_a_round(const Guess *guess, const PowerDef *power) {
    const Stakes *stakes = &guess->outlook->stakes;
    double rounds = real_max(0.5, (double)(power->delay + power->conjure.base) / STEP_DELAY);
    double price =
        guess_amount(guess, &power->cost.amount) * (power->cost.pool == POOL_HEALTH ? stakes->health : 0.2);
    double reach = power_is_aimed(power) ? 1 + 0.03 * power->range : 1;
    return (worth_of_blast(guess, power) * reach - price) /
           (rounds + real_min(power->cooldown, stakes->rounds));
}

// The most that it adds to one of the hero's powers, or if it helps none, the least that it takes away.
static Worth worth_of_overlay(const Guess *guess, CarriedOverlay carried) {
    Outlook *outlook = guess->outlook;
    ActorView foe = guess_any_foe(outlook);
    Guess inner = guess_in_general(outlook, &foe);
    inner.depth = DEEPEST_OVERLAY + 1;
    Worth best = 0;
    bool fits_any = false;
    for (int i = 0; i <= outlook->powers.count; i++) {
        PowerRef power = i < outlook->powers.count ? outlook->powers.items[i] : outlook->hero.attack;
        const PowerDef *changed = game_power_under(outlook->game, power, carried.overlay);
        if (!changed->overlays.count || changed->use == USE_PASSIVE ||
            (carried.power && carried.power != power))
            continue;
        Worth gain =
            worth_a_round(&inner, changed) - worth_a_round(&inner, game_power_under(outlook->game, power, 0));
        best = fits_any ? real_max(best, gain) : gain;
        fits_any = true;
    }
    return best;
}

Worth worth_of_traits(const Guess *guess, const Traits *traits, const ActorView *bearer) {
    Worth worth = worth_of_modifiers(guess->outlook, traits->modifiers, bearer);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        if (traits_hook(traits, hook).count && HOOK_RATES[hook] > 0) {
            Guess firing = *guess;
            firing.firings = rate_of_hook(guess, traits, hook, bearer);
            worth += firing.firings * worth_of_hook(&firing, traits_hook(traits, hook), bearer);
        }
    EACH (const CarriedOverlay, carried, traits->overlays)
        if (guess->depth <= DEEPEST_OVERLAY && worth_is_hero(guess->outlook, bearer))
            worth += worth_of_overlay(guess, *carried);
    worth += worth_of_new_damage(guess, traits, bearer);
    EACH (const Aura, aura, traits->auras) { // as if it reached one creature
        ActorView foe = guess_any_foe(guess->outlook);
        const ActorView *opponent = bearer->side == SIDE_HOSTILE ? &guess->outlook->self : &foe;
        worth += worth_of_modifiers(guess->outlook,
                                    content_status(guess->outlook->content, aura->status)->traits.modifiers,
                                    aura->reach >= AURA_FOES ? opponent : bearer);
    }
    return worth;
}

// Some end at the bearer's next blow or cast.
static bool is_spent_by_a_hit(const StatusDef *status, StatusRef ref) {
    const Effect *cure = effects_find(traits_hook(&status->traits, HOOK_HIT), EFFECT_CURE);
    cure = cure ? cure : effects_find(traits_hook(&status->traits, HOOK_CAST), EFFECT_CURE);
    return cure && cure->ref == ref;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_APPRAISAL
Worth worth_of_status(const Guess *guess, StatusRef status, const ActorView *bearer, double rounds) {
    Outlook *outlook = guess->outlook;
    const Content *content = outlook->content;
    const StatusDef *def = content_status(content, status);
    double life = outlook->stakes.rounds;
    if (bearer->side == SIDE_HOSTILE)
        life = real_min(life, bearer->hp / outlook->stakes.blow + (outlook->stakes.foes - 1));
    if (def->disable && bearer->monster)
        rounds *=
            content_rank(content, content_monster(content, bearer->monster)->rank)->disable_length / 100.0;
    double lasts = is_spent_by_a_hit(def, status) ? real_min(1, rounds) : real_min(rounds, life);
    if (rounds <= 1 && worth_is_hero(outlook, bearer) && !def->harmful)
        lasts *= outlook->stakes.pressing;
    Worth worth = lasts * worth_of_traits(guess, &def->traits, bearer);
    worth += lasts * worth_of_guise(outlook, def->guise, guess->user, bearer);
    if (traits_hook(&def->traits, HOOK_END).count && rounds <= life) {
        ActorView later = *bearer;
        if (bearer->side == SIDE_HOSTILE)
            later.hp = int_max(1, bearer->hp - (int)(rounds * outlook->stakes.blow / 2));
        worth += worth_of_hook(guess, traits_hook(&def->traits, HOOK_END), &later);
    }
    Guess inner = *guess;
    inner.depth++;
    EACH (const StatusRef, cured, def->cures)
        if (guess->depth < DEEPEST_APPRAISAL && !guess->in_general && outlook_has_status(bearer, *cured))
            worth -= worth_of_status(&inner, *cured, bearer, guess_rounds(outlook, bearer, *cured));
    return worth;
}

Worth worth_of_sustaining(Outlook *outlook, const PowerDef *power) {
    Guess guess = guess_for(outlook, &outlook->self, NULL);
    const Modifier burdens[] = {
        {STAT_FATIGUE, power->fatigue},
        {stat_pool_max(power->upkeep.pool), -(int)guess_amount(&guess, &power->upkeep.amount)}};
    return worth_of_traits(&guess, &power->traits, &outlook->self) +
           worth_of_modifiers(outlook, (ModifierList){burdens, COUNT_OF(burdens)}, &outlook->self);
}

// How often each hook that answers only to its own power fires in one use of that.
static const double TIMES_A_USE[HOOK_COUNT] = {
    [HOOK_HIT] = 1.1, [HOOK_KILL] = 0.3, [HOOK_CAST] = 1, [HOOK_REACTION] = 0.08, [HOOK_SIGIL] = 0.2};

static Worth worth_of_one_use(const Guess *guess, const PowerDef *def) {
    Outlook *outlook = guess->outlook;
    double blow = outlook->stakes.blow;
    Guess knowing = *guess;
    knowing.in_hand = DBL_MIN;
    knowing.in_hand = real_max(DBL_MIN, worth_of_blast(&knowing, def));
    Worth use = def->buried ? worth_of_hazard(&knowing, def->buried, def) : worth_of_blast(&knowing, def);
    if (def->use == USE_CHANNEL || def->pierces || def->returns)
        use *= 1.25;
    EACH (const GlyphRef, glyph, def->glyphs)
        for (Hook hook = 0; hook < HOOK_COUNT; hook++)
            if (TIMES_A_USE[hook] > 0)
                use += TIMES_A_USE[hook] *
                       worth_of_effects(&knowing,
                                        traits_hook(&content_glyph(outlook->content, *glyph)->traits, hook),
                                        &outlook->self);
    bool moves_others = effects_find(def->effects, EFFECT_PUSH) || effects_find(def->effects, EFFECT_PULL) ||
                        effects_find(def->effects, EFFECT_SWAP) ||
                        effects_find(def->effects, EFFECT_REDIRECT) ||
                        effects_find(def->effects, EFFECT_TURN);
    use += blow * ((def->interrupt > 1 ? 0.6 : 0.2 * def->interrupt) +
                   (effects_find(def->effects, EFFECT_TELEPORT) ? 0.8 : 0) + (moves_others ? 0.5 : 0));
    double price = guess_amount(guess, &def->cost.amount) *
                   (def->cost.pool == POOL_HEALTH ? outlook->stakes.health / 2 : 0.015 * blow);
    return use * (power_is_aimed(def) ? 0.9 + 0.025 * def->range : 1) - price;
}

// Of its glyphs' hooks, those that do not wait for the power to be used.
static Worth worth_of_standing_hooks(const Guess *guess, const PowerDef *def) {
    Worth worth = 0;
    EACH (const GlyphRef, glyph, def->glyphs)
        for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
            EffectList effects = traits_hook(&content_glyph(guess->outlook->content, *glyph)->traits, hook);
            double rate = effects_priced_as(effects, WORTH_UNLEASH)
                              ? real_min(HOOK_RATES[hook], 0.5 / (def->cooldown + 1))
                              : HOOK_RATES[hook];
            if (effects.count && TIMES_A_USE[hook] <= 0)
                worth += rate * worth_of_hook(guess, effects, &guess->outlook->self);
        }
    return worth;
}

// An active power is worth what it does beyond a basic attack, as often as it is ready.
Worth worth_of_having(Outlook *outlook, const PowerDef *def) {
    ActorView foe = guess_any_foe(outlook);
    Guess guess = guess_in_general(outlook, &foe);
    if (def->use == USE_PASSIVE)
        return worth_of_traits(&guess, &def->traits, &outlook->self);
    if (def->use == USE_SUSTAINED)
        return worth_of_sustaining(outlook, def);
    Worth use = worth_of_one_use(&guess, def);
    double rounds = (double)(def->delay + (def->use == USE_INSTANT ? 0 : def->conjure.base)) / STEP_DELAY;
    double gain = real_max(0.1 * use, use - 0.7 * outlook->stakes.blow * rounds);
    double wait = real_min(def->cooldown, outlook->stakes.rounds) * 2 / (def->charges + 1) + 2;
    bool needs_sigil = def->sigil_only;
    EACH (const GlyphRef, glyph, def->glyphs)
        needs_sigil &= !content_glyph(outlook->content, *glyph)->empowers;
    return gain / wait * (needs_sigil ? 0.3 : 1) + worth_of_standing_hooks(&guess, def);
}

Worth worth_of_knowing(Outlook *outlook, PowerRef power) {
    return worth_of_having(outlook, outlook_form(outlook, power));
}
