#include "tools/bot/judging/price.h"

#include "tools/bot/judging/odds.h"
#include "tools/bot/judging/worth_area.h"
#include "tools/bot/judging/worth_terrain.h"
#include "tools/bot/judging/worth_traits.h"

static int stacks_on(const Guess *guess, const ActorView *actor, StatusRef status) {
    for (int i = 0; i < VIEW_STATUSES && !guess->in_general; i++)
        if (actor->statuses[i] == status)
            return 1 + actor->extra_stacks[i];
    return 0;
}

static ActorView with_status(ActorView actor, StatusRef status) {
    for (int i = 0; i < VIEW_STATUSES && !outlook_has_status(&actor, status); i++)
        if (!actor.statuses[i])
            actor.statuses[i] = status;
    return actor;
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
    ActorView bearer = with_status(*impact->recipient, ref); // since its hooks may count its stacks
    if (def->traits.modifiers.count || def->traits.hook_bits)
        return gained * worth_of_status(guess, ref, &bearer, rounds) /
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
    double rounds = impact->amount - left;
    if (guess->firings > 0) // a hook that renews it sooner adds only the time between
        rounds = real_min(rounds, 1 / real_max(0.01, guess->firings * odds_of_effect(guess, impact->effect)));
    return worth_of_status(guess, impact->effect->ref, impact->recipient, rounds);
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
        return guess->outlook->stakes.blow /
               (guess->firings > 0 ? 8 : 2); // a hook mostly finds nothing to move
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

static Worth of_pool_set(const Impact *impact) {
    Pool pool = impact->effect->pool;
    int now = impact->on_hero ? impact->guess->outlook->hero.pools[pool].current : impact->recipient->hp;
    return worth_of_pool_change(impact, pool, impact->amount - now);
}

static Worth of_own_power(const Impact *impact) {
    // How much of a second cast finds a victim.
    static const double FINDS[RECAST_WAYS] = {
        [RECAST_SAME] = 0.9, [RECAST_OPPOSITE] = 0.15, [RECAST_OTHER_FOE] = 0.55, [RECAST_ALLY] = 0.3};
    static const double STAYS_PUT = 0.45;
    static const double SHARE_A_ROUND = 0.08;
    static const double TIME_SAVED = 0.5;
    const Guess *guess = impact->guess;
    const Effect *effect = impact->effect;
    double blow = guess->outlook->stakes.blow;
    Worth use = guess->in_hand > 0 ? guess->in_hand : blow;
    if (effect->type->bot_worth == WORTH_UNLEASH)
        return TIME_SAVED * blow;
    if (effect->type->bot_worth == WORTH_REFRESH)
        return SHARE_A_ROUND * real_min(impact->amount, 5) * use;
    if (effect->number)
        return guess->in_plan ? 0 : STAYS_PUT * FINDS[effect->variant] * use; // judge_plan adds it to a plan
    return guess->in_plan ? 0 : FINDS[effect->variant] * use;
}

// It has no default, so that a new BotWorth does not compile until it is priced here.
Worth price_of_effect(const Impact *impact) {
    const Guess *guess = impact->guess;
    const Effect *effect = impact->effect;
    Outlook *outlook = guess->outlook;
    switch (effect->type->bot_worth) {
    case WORTH_UNSET:
    case WORTH_NOTHING:
        break;
    case WORTH_ONE_BLOW:
        return guess->in_plan ? 0 : outlook->stakes.blow;
    case WORTH_REPEAT:
    case WORTH_UNLEASH:
    case WORTH_REFRESH:
        return of_own_power(impact);
    case WORTH_WOUND:
        return impact->on_hero ? -0.5 * impact->amount * outlook->stakes.health : 0;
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
    case WORTH_POOL_SET:
        return of_pool_set(impact);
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
