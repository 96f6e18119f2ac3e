#include "tools/bot/judging/worth.h"

#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/worth_guise.h"
#include "tools/bot/judging/worth_stats.h"

enum { DEEPEST_APPRAISAL = 4, DEEPEST_OVERLAY = 1 };

// How often each hook fires in a round of fighting.
static const double HOOK_RATES[HOOK_COUNT] = {
    [HOOK_HIT] = 0.75,   [HOOK_HURT] = 0.6,    [HOOK_KILL] = 0.2,           [HOOK_ROUND] = 1,
    [HOOK_CAST] = 0.6,   [HOOK_MOVE] = 0.25,   [HOOK_DODGE] = 0.25,         [HOOK_INTERRUPT] = 0.08,
    [HOOK_GAIN] = 0.2,   [HOOK_LOSE] = 0.2,    [HOOK_REACTION] = 0.05,      [HOOK_TRAP] = 0.05,
    [HOOK_SIGIL] = 0.05, [HOOK_TURNED] = 0.05, [HOOK_BEFORE_DAMAGE] = 0.75, [HOOK_BEFORE_HURT] = 0.6,
};

// NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST_APPRAISAL

// Powers, hazards and summons

static bool is_affected(const Guess *guess, unsigned affects, const ActorView *actor) {
    if (actor->id == guess->user->id)
        return affects & WHO_SELF;
    bool opposed = (actor->side == SIDE_HOSTILE) != (guess->user->side == SIDE_HOSTILE);
    return actor->side != SIDE_NEUTRAL && (affects & (opposed ? WHO_HOSTILE : WHO_FRIENDLY | WHO_PARTY));
}

static Worth worth_against(const Guess *guess, const PowerDef *power, const ActorView *victim) {
    Guess against = *guess;
    against.target = victim;
    return worth_on_victim(&against, power->effects, victim);
}

// With nobody in particular about, it is aimed at whoever it is meant for, and a wider one catches more.
static Worth worth_of_any_blast(const Guess *guess, const PowerDef *power) {
    bool is_wide = power->radius > 0 || power->shape != SHAPE_BALL;
    bool is_own = power->target == TARGET_SELF && (!is_wide || !(power->affects & WHO_HOSTILE));
    ActorView foe = guess_any_foe(guess->outlook);
    const ActorView *victim = is_own || !(power->affects & WHO_HOSTILE) ? guess->user : &foe;
    if (guess->user->side == SIDE_HOSTILE && !is_own)
        victim = guess->target ? guess->target : guess->user;
    return worth_against(guess, power, victim) * (is_wide && !is_own ? 1.4 : 1);
}

Worth worth_of_blast(const Guess *guess, const PowerDef *power) {
    Guess blast = *guess;
    blast.spread = power->radius;
    Worth worth = worth_on_place(&blast, power->effects);
    if (guess->in_general)
        return worth + worth_of_any_blast(&blast, power);
    EACH (const ActorView, actor, guess->outlook->scene->actors)
        if (point_within(guess->cell, actor->at, power->radius) && is_affected(guess, power->affects, actor))
            worth += worth_against(&blast, power, actor);
    return worth;
}

// A foe is likely to walk into what lies just ahead of it.
static double odds_of_meeting(const Guess *guess, const HazardDef *hazard, int reach,
                              const ActorView *actor) {
    Point hero = guess->outlook->hero.at;
    int gap = point_steps(actor->at, guess->cell) - reach;
    bool is_coming = actor->side == SIDE_HOSTILE && bestiary_is_coming(guess->outlook, actor) &&
                     point_steps(actor->at, hero) > 1;
    if (gap <= 0)
        return hazard->trigger == TRIGGER_ENTER && !is_coming ? 0.2 : 1;
    bool is_ahead = gap == 1 && point_steps(guess->cell, hero) < point_steps(actor->at, hero);
    return is_coming && is_ahead && !hazard->harmful ? 0.6 : 0;
}

// What goes off when it is struck, less the blow that this takes.
static Worth worth_of_charge(const Guess *guess, HazardRef ref) {
    const Content *content = guess->outlook->content;
    Guess later = *guess;
    later.in_plan = false;
    for (ReactionRef i = content_hazard(content, ref)->first_reaction; i;
         i = content_reaction(content, i)->next) {
        const ReactionDef *reaction = content_reaction(content, i);
        if (reaction->power)
            return worth_of_blast(&later, content_power(content, reaction->power)) -
                   guess->outlook->stakes.blow;
    }
    return 0;
}

// It turns about one shot of each foe that it stands before, which spares the hero and hurts the foe.
static Worth worth_of_reflector(const Guess *guess, HazardRef ref) {
    Outlook *outlook = guess->outlook;
    if (guess->in_general)
        return outlook->stakes.blow;
    if (scene_cell(outlook->scene, guess->cell)->hazard == ref)
        return 0;
    Worth worth = 0;
    Point hero = outlook->hero.at;
    EACH (const ActorView, foe, outlook->foes) {
        PowerRef attack = content_monster(outlook->content, foe->monster)->attack;
        int before = point_steps(hero, guess->cell);
        int behind = point_steps(guess->cell, foe->at);
        if (content_power(outlook->content, attack)->handler == HANDLER_MISSILE && before && behind &&
            before + behind == point_steps(hero, foe->at))
            worth += 2 * bestiary_threat(outlook, foe);
    }
    return worth;
}

static Worth worth_of_hazard(const Guess *guess, HazardRef ref) {
    const Outlook *outlook = guess->outlook;
    const HazardDef *hazard = content_hazard(outlook->content, ref);
    const PowerDef *power = content_power(outlook->content, hazard->power);
    if (!hazard->power && hazard->reflects)
        return worth_of_reflector(guess, ref);
    if (!hazard->power && hazard->placeable)
        return worth_of_charge(guess, ref);
    if (!hazard->power || (!guess->in_general && scene_cell(outlook->scene, guess->cell)->hazard == ref))
        return 0;
    double rounds = hazard->duration
                        ? real_min(guess_number(guess, hazard->duration, hazard->varying_duration),
                                   outlook->stakes.rounds)
                        : outlook->stakes.rounds;
    bool repeats = hazard->trigger == TRIGGER_ROUND && !hazard->charges && !hazard->harmful;
    double times = repeats ? real_max(1, rounds * (power->radius ? 0.6 : 0.4)) : 1;
    Guess later = *guess;
    later.in_plan = false;
    if (guess->in_general)
        return 0.7 * times * worth_of_any_blast(&later, power);
    Worth worth = 0;
    EACH (const ActorView, actor, outlook->scene->actors) {
        double odds = odds_of_meeting(guess, hazard, guess->spread + power->radius, actor);
        if (odds > 0 && is_affected(guess, power->affects & hazard->affects, actor))
            worth += odds * worth_against(&later, power, actor);
    }
    return times * worth;
}

static Worth worth_of_spawn(const Guess *guess, const Effect *effect) {
    if (effect->ref_kind == KIND_HAZARD)
        return worth_of_hazard(guess, effect->ref);
    Worth worth = worth_of_servant(guess->outlook, effect->ref) *
                  real_clamp(guess_number(guess, (int)effect->number, effect->varying_number),
                             effect->varying_number ? 0 : 1, 2.5);
    return guess->user->side == SIDE_HOSTILE ? -worth : worth;
}

Worth worth_of_foe_at(Outlook *outlook, const ActorView *foe, Point at, TerrainChange change) {
    ActorView moved = *foe;
    moved.at = at;
    Guess guess = guess_for(outlook, &moved, NULL);
    guess.terrain = change;
    Worth worth = 0;
    // A status that it is given afresh each round counts for one round, whether or not it has it yet.
    EACH (const Effect, effect, content_monster(outlook->content, foe->monster)->traits.hooks[HOOK_ROUND]) {
        if (effect->kind == EFFECT_STATUS)
            worth += guess_odds(&guess, effect) * worth_of_status(&guess, effect->ref, &moved, 1);
        else
            worth += worth_on_victim(&guess, (EffectList){effect, 1}, &moved);
    }
    return worth * outlook->stakes.rounds / 2;
}

// A foe that walks can be led to a change in one place.
Worth worth_of_terrain_change(Outlook *outlook, TerrainChange change) {
    Worth worth = 0;
    EACH (const ActorView, foe, outlook->foes) {
        if (!bestiary_entry(outlook, foe->monster)->minds_terrain)
            continue;
        Point at = change.in_one_cell && bestiary_is_coming(outlook, foe) ? change.cell : foe->at;
        worth += worth_of_foe_at(outlook, foe, at, change) -
                 real_max(worth_of_foe_at(outlook, foe, at, (TerrainChange){0}),
                          worth_of_foe_at(outlook, foe, foe->at, (TerrainChange){0}));
    }
    return worth;
}

// Effects

static int stacks_on(const Guess *guess, const ActorView *actor, StatusRef status) {
    for (int i = 0; i < VIEW_STATUSES && !guess->in_general; i++)
        if (actor->statuses[i] == status)
            return 1 + actor->extra_stacks[i];
    return 0;
}

// A stack that does nothing by itself is there to be spent, and counts as a share of a blow.
static Worth worth_of_stacks(const Impact *impact, double stacks, double rounds) {
    const Guess *guess = impact->guess;
    StatusRef ref = impact->effect->ref;
    const StatusDef *def = content_status(guess->outlook->content, ref);
    int has = stacks_on(guess, impact->recipient, ref);
    double gained = real_clamp(stacks, -has, def->max_stacks - has);
    if (guess->in_general && stacks == 0)
        gained = 1; // it goes by stacks that a real target would have
    if (def->traits.modifiers.count || def->traits.hook_bits)
        return gained * worth_of_status(guess, ref, impact->recipient, rounds) /
               (def->traits.hook_bits ? int_max(1, has) : 1);
    bool is_welcome = def->harmful == (impact->recipient->side == SIDE_HOSTILE);
    return gained * guess->outlook->stakes.blow * (is_welcome ? 0.25 : -0.25);
}

static Worth of_stacks(const Impact *impact) {
    const Guess *guess = impact->guess;
    int left = guess->in_general ? 0 : guess_rounds(guess->outlook, impact->recipient, impact->effect->ref);
    double anew = impact->effect->number ? (double)impact->effect->number : guess->outlook->stakes.rounds;
    return worth_of_stacks(impact, impact->amount, left ? left : anew);
}

// A status that has long to run is not worth renewing, unless it stacks.
static Worth of_status(const Impact *impact) {
    const Guess *guess = impact->guess;
    int left = guess->in_general ? 0 : guess_rounds(guess->outlook, impact->recipient, impact->effect->ref);
    if (content_status(guess->outlook->content, impact->effect->ref)->max_stacks > 1)
        return worth_of_stacks(impact, 1, real_max(left, impact->amount));
    if (left > 2 || impact->amount <= left)
        return 0;
    return worth_of_status(guess, impact->effect->ref, impact->recipient, impact->amount - left);
}

// Whether a cure, a cleansing or a dispelling ends the status.
static bool ends_status(const Content *content, const Effect *effect, StatusRef ref) {
    const StatusDef *status = content_status(content, ref);
    BotWorth as = effect->type->bot_worth;
    return as == WORTH_CURE ? ref == effect->ref
                            : !status->lasting && status->harmful == (as == WORTH_CLEANSE);
}

// `worth` is that of whatever else the effect does.
static Worth of_ending_statuses(const Impact *impact, Worth worth) {
    const Guess *guess = impact->guess;
    for (int i = 0; i < VIEW_STATUSES && impact->recipient->statuses[i] && !guess->in_general; i++) {
        StatusRef ref = impact->recipient->statuses[i];
        if (ends_status(guess->outlook->content, impact->effect, ref))
            worth -= worth_of_status(guess, ref, impact->recipient,
                                     guess_rounds(guess->outlook, impact->recipient, ref));
    }
    return worth;
}

static Worth of_transfer(const Impact *impact) {
    const Guess *guess = impact->guess;
    const Effect *effect = impact->effect;
    const ActorView *giver = impact->recipient->id == guess->user->id ? guess->target : guess->user;
    if (guess->in_general || !giver)
        return guess->outlook->stakes.blow / 2;
    Worth worth = 0;
    int64_t left = effect->number ? effect->number : VIEW_STATUSES;
    for (int i = 0; i < VIEW_STATUSES && giver->statuses[i] && left; i++) {
        StatusRef ref = giver->statuses[i];
        if (!status_is_of_sort(content_status(guess->outlook->content, ref), effect->sort))
            continue;
        int rounds = guess_rounds(guess->outlook, giver, ref);
        worth += worth_of_status(guess, ref, impact->recipient, rounds);
        if (effect_has_fact(effect, FACT_TAKES_AWAY))
            worth -= worth_of_status(guess, ref, giver, rounds);
        left--;
    }
    return worth;
}

static Worth of_power(const Impact *impact) {
    Guess there = *impact->guess;
    there.cell = impact->effect->to == TO_CELL ? there.cell : impact->recipient->at;
    there.target = impact->recipient;
    return worth_of_blast(&there, content_power(there.outlook->content, impact->effect->ref));
}

// Whether a power of the hero's acts on the mark or from it, or does more with it. Merely going there is not
// counted, since the bot plans no routes by marks.
static bool hero_exploits_mark(Outlook *outlook, MarkRef mark) {
    EACH (const PowerRef, ref, outlook->powers) {
        EffectList effects = outlook_form(outlook, *ref)->effects;
        EACH (const Effect, effect, effects)
            if (effect->to_mark == mark || effect->from_mark == mark)
                return true;
        if (effects_mention(effects, SYMBOL_MARKED, mark) || effects_mention(effects, SYMBOL_HAS_MARK, mark))
            return true;
    }
    return false;
}

// Setting a mark that another power is waiting for is worth a little more than a blow.
static Worth of_mark(const Impact *impact) {
    Outlook *outlook = impact->guess->outlook;
    MarkRef mark = impact->effect->ref;
    int number = 0;
    bool is_awaited = impact->guess->in_plan && !game_hero_mark(outlook->game, mark, &number) &&
                      hero_exploits_mark(outlook, mark);
    return is_awaited ? 1.2 * outlook->stakes.blow : 0;
}

// It has no default, so that a new BotWorth does not compile until it is priced here.
static Worth of_effect(const Impact *impact) {
    const Guess *guess = impact->guess;
    const Effect *effect = impact->effect;
    Outlook *outlook = guess->outlook;
    switch (effect->type->bot_worth) {
    case WORTH_UNSET:
    case WORTH_NOTHING:
        break;
    case WORTH_ONE_BLOW:
        return guess->in_plan ? 0 : outlook->stakes.blow;
    case WORTH_DAMAGE:
        return worth_of_damage(impact);
    case WORTH_NEW_DAMAGE: // priced by worth_of_new_damage, which knows whose blow it is
        break;
    case WORTH_KILL:
        return guess->in_plan ? 0 : worth_of_harm(outlook, impact->recipient, impact->recipient->hp);
    case WORTH_HEALING:
        return worth_of_pool_change(impact, POOL_HEALTH, impact->amount);
    case WORTH_MENDING:
        return impact->on_hero ? real_min(impact->amount, outlook->hero.wounds) : 0;
    case WORTH_POOL_GAIN:
        return worth_of_pool_change(impact, effect->pool, impact->amount);
    case WORTH_POOL_LOSS:
        return worth_of_pool_change(impact, effect->pool, -impact->amount);
    case WORTH_BARRIER:
        return worth_of_barrier(impact);
    case WORTH_DELAY:
        return worth_of_delay(impact);
    case WORTH_HASTE:
        return worth_of_haste(impact);
    case WORTH_RECHARGE:
        return worth_of_recharge(impact);
    case WORTH_STATUS:
        return of_status(impact);
    case WORTH_STACKS:
        return of_stacks(impact);
    case WORTH_CURE:
    case WORTH_CLEANSE:
        return of_ending_statuses(impact, 0);
    case WORTH_DISPEL:
        return of_ending_statuses(impact,
                                  worth_of_harm(outlook, impact->recipient, impact->recipient->barrier));
    case WORTH_TRANSFER:
        return of_transfer(impact);
    case WORTH_POWER:
        return of_power(impact);
    case WORTH_SPAWN:
        return worth_of_spawn(guess, effect);
    case WORTH_MARK:
        return of_mark(impact);
    case WORTH_TERRAIN:
        return worth_of_sigil(outlook, content_terrain(outlook->content, effect->ref)->charges);
    case WORTH_REPLACEMENT:
        return worth_of_terrain_change(outlook, (TerrainChange){effect->ref, effect->replacement});
    }
    return 0;
}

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
        double odds = guess_odds(guess, effect);
        if (odds <= 0)
            continue;
        impact.amount = guess_amount(guess, &effect->amount);
        impact.on_hero = worth_is_hero(guess->outlook, impact.recipient);
        worth += odds * of_effect(&impact);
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
            worth += guess_odds(guess, effect) * of_effect(&(Impact){&inner, effect, guess->target});
    }
    return worth;
}

Worth worth_of_effects(const Guess *guess, EffectList effects, const ActorView *recipient) {
    return worth_on_victim(guess, effects, recipient) + worth_on_place(guess, effects);
}

// Traits and statuses

// Whoever a hook's bearer is fighting is its target.
static Worth worth_of_hook(const Guess *guess, EffectList effects, const ActorView *bearer) {
    Outlook *outlook = guess->outlook;
    ActorView foe = guess_any_foe(outlook);
    Guess hook = guess_for(outlook, bearer, bearer->side == SIDE_HOSTILE ? &outlook->self : &foe);
    hook.in_general = true;
    hook.depth = guess->depth;
    return worth_of_effects(&hook, effects, bearer);
}

// What a hook that comes before a blow adds to a usual one.
static double added_damage(const Guess *guess, EffectList effects, const ActorView *bearer) {
    ActorView foe = guess_any_foe(guess->outlook);
    Guess hook = guess_for(guess->outlook, bearer, &foe);
    hook.in_general = true;
    double added = 0;
    EACH (const Effect, effect, effects)
        if (effect->type->bot_worth == WORTH_NEW_DAMAGE)
            added += guess_odds(&hook, effect) *
                     (guess_amount(&hook, &effect->amount) - guess_usual_amount(guess->outlook));
    return added;
}

static Worth worth_of_new_damage(const Guess *guess, const Traits *traits, const ActorView *bearer) {
    Worth worth = 0;
    for (Hook hook = HOOK_BEFORE_DAMAGE; hook <= HOOK_BEFORE_HURT; hook++)
        if (traits->hooks[hook].count)
            worth += (hook == HOOK_BEFORE_HURT ? -1 : 1) * HOOK_RATES[hook] *
                     added_damage(guess, traits->hooks[hook], bearer);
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
        if (traits->hooks[hook].count && HOOK_RATES[hook] > 0)
            worth += HOOK_RATES[hook] * worth_of_hook(guess, traits->hooks[hook], bearer);
    EACH (const CarriedOverlay, carried, traits->overlays)
        if (guess->depth <= DEEPEST_OVERLAY && worth_is_hero(guess->outlook, bearer))
            worth += worth_of_overlay(guess, *carried);
    worth += worth_of_new_damage(guess, traits, bearer);
    return worth;
}

// Some end at the bearer's next blow.
static bool is_spent_by_a_hit(const StatusDef *status, StatusRef ref) {
    const Effect *cure = effects_find(status->traits.hooks[HOOK_HIT], EFFECT_CURE);
    return cure && cure->ref == ref;
}

static bool bears(const ActorView *actor, StatusRef status) {
    for (int i = 0; i < VIEW_STATUSES; i++)
        if (actor->statuses[i] == status)
            return true;
    return false;
}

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
    if (def->traits.hooks[HOOK_END].count && rounds <= life) {
        ActorView later = *bearer;
        if (bearer->side == SIDE_HOSTILE)
            later.hp = int_max(1, bearer->hp - (int)(rounds * outlook->stakes.blow / 2));
        worth += worth_of_hook(guess, def->traits.hooks[HOOK_END], &later);
    }
    Guess inner = *guess;
    inner.depth++;
    EACH (const StatusRef, cured, def->cures)
        if (guess->depth < DEEPEST_APPRAISAL && !guess->in_general && bears(bearer, *cured))
            worth -= worth_of_status(&inner, *cured, bearer, guess_rounds(outlook, bearer, *cured));
    return worth;
}

// NOLINTEND(misc-no-recursion)

Worth worth_of_sustaining(Outlook *outlook, const PowerDef *power) {
    Guess guess = guess_for(outlook, &outlook->self, NULL);
    const Modifier burdens[] = {
        {STAT_FATIGUE, power->fatigue},
        {stat_pool_max(power->upkeep.pool), -(int)guess_amount(&guess, &power->upkeep.amount)}};
    return worth_of_traits(&guess, &power->traits, &outlook->self) +
           worth_of_modifiers(outlook, (ModifierList){burdens, COUNT_OF(burdens)}, &outlook->self);
}

// An active power is worth what it does beyond a basic attack, as often as it is ready.
Worth worth_of_knowing(Outlook *outlook, PowerRef power) {
    const PowerDef *def = content_power(outlook->content, power);
    def = def->varies ? outlook_form(outlook, power) : def;
    ActorView foe = guess_any_foe(outlook);
    Guess guess = guess_in_general(outlook, &foe);
    if (def->use == USE_PASSIVE)
        return worth_of_traits(&guess, &def->traits, &outlook->self);
    if (def->use == USE_SUSTAINED)
        return worth_of_sustaining(outlook, def);
    double blow = outlook->stakes.blow;
    Worth use = worth_of_blast(&guess, def) + (def->interrupt ? 0.6 * blow : 0) +
                (effects_find(def->effects, EFFECT_TELEPORT) ? 0.8 * blow : 0);
    double rounds = (double)(def->delay + def->conjure.base) / STEP_DELAY;
    double gain = real_max(0.1 * use, use - 0.7 * blow * rounds);
    return gain / (real_min(def->cooldown, outlook->stakes.rounds) / def->charges + 2) *
           (def->sigil_only ? 0.3 : 1);
}
