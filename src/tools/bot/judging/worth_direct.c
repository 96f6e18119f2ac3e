#include "tools/bot/judging/worth_direct.h"

#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/known_stats.h"

enum { BLOWS_IN_A_POOL = 3, LONG_FIGHT_ROUNDS = 6 };
static const double ALLY_SHARE = 0.4;     // of the worth of the hero's health
static const double PERIL_OF_DELAY = 2.5; // a hero who cannot act cannot dodge either

bool worth_is_protected(const Outlook *outlook, const ActorView *actor) {
    return content_monster(outlook->content, actor->monster)->stake == STAKE_PROTECT;
}

Worth worth_of_harm(const Outlook *outlook, const ActorView *actor, double points) {
    if (worth_is_protected(outlook, actor))
        return -BLOWS_IN_A_STAKE * outlook->stakes.blow * real_min(1, points / int_max(1, actor->hp));
    if (actor->side == SIDE_HOSTILE)
        return real_min(points, actor->hp + actor->barrier);
    return -points * outlook->stakes.health * (worth_is_hero(outlook, actor) ? 1 : ALLY_SHARE);
}

// A pool that rest refills is dear only in a fight that outlasts it, and one that comes and goes by itself is
// there to be spent. Any other is always dear.
static double scarcity_of(const Outlook *outlook, Pool pool) {
    const ResourceDef *def = content_pool(outlook->content, pool);
    if (def->rests)
        return real_min(1, outlook->stakes.rounds / LONG_FIGHT_ROUNDS);
    return formula_given(&def->gain) || formula_given(&def->decay) || def->traits.hook_bits ? 0.4 : 1;
}

Worth worth_of_point(const Outlook *outlook, Pool pool) {
    const Stakes *stakes = &outlook->stakes;
    double spent = 1 - outlook_fill(outlook, pool);
    if (pool == POOL_HEALTH)
        return stakes->health * stakes->urgency * (0.5 + 2 * spent * spent);
    return BLOWS_IN_A_POOL * stakes->blow / int_max(1, outlook->hero.pools[pool].max) * (0.15 + spent) *
           scarcity_of(outlook, pool);
}

Worth worth_of_output(Outlook *outlook, const ActorView *actor) {
    double threat = bestiary_threat(outlook, actor);
    return actor->side == SIDE_HOSTILE ? -threat * outlook->stakes.health : threat;
}

Worth worth_of_sigil(const Outlook *outlook, int charges) {
    const Stakes *stakes = &outlook->stakes;
    return outlook->memory->style.uses_sigils ? stakes->blow * real_min(charges, stakes->rounds / 2) : 0;
}

Worth worth_of_servant(Outlook *outlook, MonsterRef monster) {
    const Stakes *stakes = &outlook->stakes;
    const MonsterFacts *facts = bestiary_entry(outlook, monster);
    int lifetime = content_monster(outlook->content, monster)->lifetime;
    double rounds = real_max(0, real_min(lifetime ? lifetime : stakes->rounds, stakes->rounds - 1));
    bool copies = content_monster(outlook->content, monster)->copies;
    int health = copies ? outlook->self.hp : facts->stats[STAT_MAX_HP];
    double threat =
        copies ? stakes->blow * int_max(0, 100 + facts->stats[STAT_DAMAGE_DEALT]) / 100 : facts->threat;
    double soaked = real_min(health, stakes->incoming * rounds / 2);
    double lasts = real_min(rounds, 1 + 2 * health / stakes->incoming);
    return 0.8 * threat * lasts + 0.6 * soaked * stakes->health;
}

Worth worth_of_damage(const Impact *impact) {
    Outlook *outlook = impact->guess->outlook;
    DamageTypeRef type = impact->effect->ref;
    int resistance = type ? known_stats_of(outlook, impact->recipient)[stat_resist(type)] : 0;
    double points = impact->amount * (100 - int_clamp(resistance, -100, 100)) / 100;
    return impact->guess->in_plan ? 0 : worth_of_harm(outlook, impact->recipient, points);
}

Worth worth_of_pool_change(const Impact *impact, Pool pool, double gain) {
    const Guess *guess = impact->guess;
    const Outlook *outlook = guess->outlook;
    if (pool == POOL_HEALTH && guess->in_plan)
        return 0;
    if (!impact->on_hero)
        return pool == POOL_HEALTH ? worth_of_harm(outlook, impact->recipient, -gain) : 0;
    const PoolView *view = &outlook->hero.pools[pool];
    double room =
        view->max - view->current + (guess->in_general ? outlook->stakes.urgency * view->max / 8 : 0);
    if (guess->in_general && outlook->stakes.usual)
        room = view->max / 3.0;
    double use = pool == POOL_HEALTH ? 1 : 2 * outlook->memory->style.pool_share[pool];
    Worth point = guess->in_general && pool == POOL_HEALTH ? outlook->stakes.health * outlook->stakes.urgency
                                                           : worth_of_point(outlook, pool);
    return real_clamp(gain, -view->max / 3.0, room) * use * point;
}

Worth worth_of_barrier(const Impact *impact) {
    const Outlook *outlook = impact->guess->outlook;
    double needed = outlook->stakes.incoming * real_min(outlook->stakes.rounds - 1, 4);
    double gain = real_clamp(impact->amount - impact->recipient->barrier, 0, needed);
    return worth_of_harm(outlook, impact->recipient, -gain) * real_min(1, outlook->stakes.urgency + 0.25);
}

Worth worth_of_delay(const Impact *impact) {
    Worth round = worth_of_output(impact->guess->outlook, impact->recipient);
    return -round * (impact->on_hero ? PERIL_OF_DELAY : 1) * impact->amount / ROUND_TICKS;
}

Worth worth_of_haste(const Impact *impact) {
    return worth_of_output(impact->guess->outlook, impact->recipient) * impact->amount / ROUND_TICKS;
}

Worth worth_of_recharge(const Impact *impact) {
    enum { MOST_ROUNDS = 6 };
    Worth round = worth_of_output(impact->guess->outlook, impact->recipient);
    return 0.1 * round * real_clamp(impact->amount, -MOST_ROUNDS, MOST_ROUNDS);
}
