#include "tools/bot/judging/known_stats.h"
#include "tools/bot/judging/worth.h"

enum { DEEPEST_APPRAISAL = 4, BLOWS_IN_A_POOL = 3, LONG_FIGHT_ROUNDS = 6 };
static const double ALLY_SHARE = 0.4;     // of the worth of the hero's health
static const double PERIL_OF_DELAY = 2.5; // a hero who cannot act cannot dodge either

Worth worth_of_harm(const Outlook *outlook, const ActorView *actor, double points) {
    if (actor->side == SIDE_HOSTILE)
        return real_min(points, actor->hp + actor->barrier);
    return -points * outlook->stakes.health * (worth_is_hero(outlook, actor) ? 1 : ALLY_SHARE);
}

// Rest refills every pool, so only a fight that outlasts one makes it dear.
Worth worth_of_point(const Outlook *outlook, Pool pool) {
    const Stakes *stakes = &outlook->stakes;
    double spent = 1 - outlook_fill(outlook, pool);
    if (pool == POOL_HEALTH)
        return stakes->health * stakes->urgency * (0.5 + 2 * spent * spent);
    return BLOWS_IN_A_POOL * stakes->blow / int_max(1, outlook->hero.pools[pool].max) * (0.15 + spent) *
           real_min(1, stakes->rounds / LONG_FIGHT_ROUNDS);
}

// One effect on one creature.
typedef struct {
    const Guess *guess;
    const Effect *effect;
    const ActorView *recipient;
    double amount;
    bool on_hero;
} Landing;

static Worth of_damage(const Landing *landing) {
    Outlook *outlook = landing->guess->outlook;
    DamageTypeRef type = landing->effect->ref;
    int resistance = type ? known_stats_of(outlook, landing->recipient)[stat_resist(type)] : 0;
    double points = landing->effect->kind == EFFECT_SLAY
                        ? landing->recipient->hp
                        : landing->amount * (100 - int_clamp(resistance, -100, 100)) / 100;
    return landing->guess->foreseen ? 0 : worth_of_harm(outlook, landing->recipient, points);
}

static Worth of_pool(const Landing *landing) {
    const Guess *guess = landing->guess;
    const Outlook *outlook = guess->outlook;
    EffectKind kind = landing->effect->kind;
    Pool pool = kind == EFFECT_HEAL ? POOL_HEALTH : landing->effect->pool;
    double gain = kind == EFFECT_DRAIN ? -landing->amount : landing->amount;
    if (pool == POOL_HEALTH && guess->foreseen)
        return 0;
    if (!landing->on_hero)
        return pool == POOL_HEALTH ? worth_of_harm(outlook, landing->recipient, -gain) : 0;
    const PoolView *view = &outlook->hero.pools[pool];
    double room = view->max - view->current + (guess->vague ? outlook->stakes.urgency * view->max / 8 : 0);
    if (guess->vague && outlook->stakes.usual)
        room = view->max / 3.0;
    double use = pool == POOL_HEALTH ? 1 : 2 * outlook->memory->style.pool_share[pool];
    Worth point = guess->vague && pool == POOL_HEALTH ? outlook->stakes.health * outlook->stakes.urgency
                                                      : worth_of_point(outlook, pool);
    return real_clamp(gain, -view->max / 3.0, room) * use * point;
}

static Worth of_barrier(const Landing *landing) {
    const Outlook *outlook = landing->guess->outlook;
    double needed = outlook->stakes.incoming * real_min(outlook->stakes.rounds - 1, 4);
    double gain = real_clamp(landing->amount - landing->recipient->barrier, 0, needed);
    return worth_of_harm(outlook, landing->recipient, -gain) * real_min(1, outlook->stakes.urgency + 0.25);
}

// A status that has long to run is not worth renewing.
static Worth of_status(const Landing *landing) {
    const Guess *guess = landing->guess;
    int left = guess->vague ? 0 : guess_rounds(guess->outlook, landing->recipient, landing->effect->ref);
    if (left > 2 || landing->amount <= left)
        return 0;
    return worth_of_status(guess, landing->effect->ref, landing->recipient, landing->amount - left);
}

static Worth of_cure(const Landing *landing) {
    const Guess *guess = landing->guess;
    EffectKind kind = landing->effect->kind;
    Worth worth = kind == EFFECT_DISPEL
                      ? worth_of_harm(guess->outlook, landing->recipient, landing->recipient->barrier)
                      : 0;
    for (int i = 0; i < VIEW_STATUSES && landing->recipient->statuses[i] && !guess->vague; i++) {
        StatusRef ref = landing->recipient->statuses[i];
        const StatusDef *status = content_status(guess->outlook->content, ref);
        bool ends = kind == EFFECT_CURE ? ref == landing->effect->ref
                                        : !status->lasting && status->harmful == (kind == EFFECT_CLEANSE);
        if (ends)
            worth -= worth_of_status(guess, ref, landing->recipient,
                                     guess_rounds(guess->outlook, landing->recipient, ref));
    }
    return worth;
}

static Worth of_time(const Landing *landing) {
    enum { MOST_ROUNDS = 6 };
    Worth round = worth_of_output(landing->guess->outlook, landing->recipient);
    if (landing->effect->kind == EFFECT_RECHARGE)
        return 0.1 * round * real_clamp(landing->amount, -MOST_ROUNDS, MOST_ROUNDS);
    if (landing->on_hero && landing->effect->kind == EFFECT_DELAY)
        round *= PERIL_OF_DELAY;
    return (landing->effect->kind == EFFECT_DELAY ? -round : round) * landing->amount / ROUND_TICKS;
}

static Worth of_mending(const Landing *landing) {
    const Outlook *outlook = landing->guess->outlook;
    return landing->on_hero ? real_min(landing->amount, outlook->hero.wounds) : 0;
}

static Worth of_echo(const Landing *landing) {
    return landing->guess->foreseen ? 0 : landing->guess->outlook->stakes.blow;
}

static Worth of_power(const Landing *landing) {
    Guess there = *landing->guess;
    there.cell = landing->effect->to == TO_CELL ? there.cell : landing->recipient->at;
    there.target = landing->recipient;
    return worth_of_blast(&there, content_power(there.outlook->content, landing->effect->ref));
}

static Worth (*const ON_VICTIM[EFFECT_KIND_COUNT])(const Landing *) = {
    [EFFECT_DAMAGE] = of_damage, [EFFECT_SLAY] = of_damage,  [EFFECT_HEAL] = of_pool,
    [EFFECT_RESTORE] = of_pool,  [EFFECT_DRAIN] = of_pool,   [EFFECT_BARRIER] = of_barrier,
    [EFFECT_STATUS] = of_status, [EFFECT_CURE] = of_cure,    [EFFECT_CLEANSE] = of_cure,
    [EFFECT_DISPEL] = of_cure,   [EFFECT_DELAY] = of_time,   [EFFECT_HASTEN] = of_time,
    [EFFECT_RECHARGE] = of_time, [EFFECT_MEND] = of_mending, [EFFECT_ECHO] = of_echo,
    [EFFECT_POWER] = of_power,
};

static bool changes_place(const Effect *effect) {
    return effect->kind == EFFECT_POWER ? effect->to == TO_CELL : !ON_VICTIM[effect->kind];
}

Worth worth_on_victim(const Guess *guess, EffectList effects, const ActorView *recipient) {
    if (guess->depth >= DEEPEST_APPRAISAL)
        return 0;
    Guess inner = *guess;
    inner.depth++;
    Worth worth = 0;
    EACH (const Effect, effect, effects) {
        const ActorView *named = effect->to == TO_SELF ? guess->user : guess->target;
        Landing landing = {&inner, effect,
                           effect->to == TO_DEFAULT || effect->to == TO_CELL ? recipient : named};
        bool counted = guess->foreseen && effect->kind == EFFECT_DAMAGE;
        if (changes_place(effect) || !landing.recipient || counted)
            continue;
        double odds = guess_odds(guess, effect);
        if (odds <= 0)
            continue;
        landing.amount = guess_amount(guess, &effect->amount);
        landing.on_hero = worth_is_hero(guess->outlook, landing.recipient);
        worth += odds * ON_VICTIM[effect->kind](&landing);
    }
    return worth;
}

static Worth of_change(const Guess *guess, const Effect *effect) {
    Outlook *outlook = guess->outlook;
    switch (effect->kind) {
    case EFFECT_SPAWN:
        return worth_of_spawn(guess, effect);
    case EFFECT_POWER:
        return of_power(&(Landing){guess, effect, guess->target});
    case EFFECT_REPLACE:
        return worth_of_supposing(outlook, (TerrainChange){effect->ref, effect->replacement});
    case EFFECT_TERRAIN:
        return worth_of_sigil(outlook, content_terrain(outlook->content, effect->ref)->charges);
    default:
        return 0;
    }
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
            worth += guess_odds(guess, effect) * of_change(&inner, effect);
    }
    return worth;
}

Worth worth_of_effects(const Guess *guess, EffectList effects, const ActorView *recipient) {
    return worth_on_victim(guess, effects, recipient) + worth_on_place(guess, effects);
}
