#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/known_stats.h"
#include "tools/bot/judging/worth.h"

enum { ORDINARY_SPEED = ROUND_TICKS / STEP_DELAY };

// What one point does to the damage that its bearer deals and to the damage that it takes, as shares.
typedef struct {
    double dealt, taken;
} Swing;

static const Swing STAT_SWINGS[STAT_DISCIPLINE] = {
    [STAT_HIT] = {0.003},       [STAT_DEFENSE] = {0, -0.005}, [STAT_FOCUS] = {0.0003},
    [STAT_FATIGUE] = {-0.0025}, [STAT_SIGHT] = {0.03},        [STAT_CONJURE_HASTE] = {0.0015},
    [STAT_POISE] = {0.02},      [STAT_STEALTH] = {0.01},      [STAT_STUNNED] = {-1},
    [STAT_ROOTED] = {-0.15},    [STAT_FLYING] = {0, -0.05},   [STAT_STEADY] = {0, -0.03},
    [STAT_AFRAID] = {-0.7},     [STAT_CONFUSED] = {-0.25},    [STAT_SILENCED] = {-0.25},
    [STAT_REFLECT] = {0, -0.1}, [STAT_DAMAGE_DEALT] = {0.01}, [STAT_DAMAGE_TAKEN] = {0, 0.01},
};

// How often each hook fires in a round of fighting.
static const double HOOK_RATES[HOOK_COUNT] = {
    [HOOK_HIT] = 0.75, [HOOK_HURT] = 0.6,  [HOOK_KILL] = 0.2,   [HOOK_ROUND] = 1,
    [HOOK_CAST] = 0.6, [HOOK_MOVE] = 0.25, [HOOK_DODGE] = 0.25, [HOOK_INTERRUPT] = 0.08,
};

Worth worth_of_output(Outlook *outlook, const ActorView *actor) {
    double threat = bestiary_threat(outlook, actor);
    return actor->side == SIDE_HOSTILE ? -threat * outlook->stakes.health : threat;
}

static Worth worth_of_intake(const Outlook *outlook, const ActorView *actor) {
    const Stakes *stakes = &outlook->stakes;
    if (actor->side == SIDE_HOSTILE)
        return stakes->blow * (stakes->foes > 1 ? 0.7 : 1);
    return worth_of_harm(outlook, actor, stakes->incoming);
}

// The stats whose swing depends on how the hero fights.
static Swing heros_swing(const Outlook *outlook, Stat stat) {
    const Style *style = &outlook->memory->style;
    const Stakes *stakes = &outlook->stakes;
    if (stat == STAT_MAX_HP || stat == STAT_REGEN_HP)
        return (Swing){0, (stat == STAT_MAX_HP ? -1.0 : -2.0) / outlook->self.max_hp};
    if (stat >= STAT_P && stat <= STAT_SPELLPOWER)
        return (Swing){style->leverage[stat] / stakes->blow};
    if (stat >= STAT_SPEED)
        return STAT_SWINGS[stat];
    static const double BY_FAMILY[] = {0.003, 0.04, -0.003}; // maximum, regeneration, cost
    return (Swing){BY_FAMILY[stat / POOL_COUNT] * style->pool_share[stat % POOL_COUNT]};
}

static Swing swing_of(Outlook *outlook, Stat stat, const ActorView *bearer) {
    const Content *content = outlook->content;
    bool is_foe = bearer->side == SIDE_HOSTILE;
    if (stat >= STAT_RESIST) {
        DamageTypeRef type = (DamageTypeRef)(stat - STAT_RESIST + 1);
        double common = type == content_rules(content)->unarmed_type ? 0.55 : 0.1;
        return (Swing){0, -0.01 * (is_foe ? outlook->memory->style.type_share[type] : common)};
    }
    if (stat >= STAT_DISCIPLINE)
        return (Swing){stat >= STAT_AFFINITY ? 0.0007 : 0.04};
    if (stat == STAT_ARMOUR)
        return (Swing){0, -1 / real_max(4, is_foe ? outlook->stakes.blow : outlook->stakes.incoming)};
    if (stat == STAT_INVISIBLE)
        return (Swing){0, is_foe ? 0 : -0.3};
    if (worth_is_hero(outlook, bearer))
        return heros_swing(outlook, stat);
    if (stat == STAT_P || stat == STAT_M)
        return (Swing){1 / real_max(4, known_stats_of(outlook, bearer)[stat] + 2)};
    bool is_held_off = stat == STAT_ROOTED && is_foe && outlook->memory->style.reach > 1 &&
                       point_steps(bearer->at, outlook->hero.at) > 1 && bestiary_is_coming(outlook, bearer);
    return is_held_off ? (Swing){-0.8} : STAT_SWINGS[stat];
}

// Whoever a hook's bearer is fighting is its target.
static Worth worth_of_hook(const Guess *guess, EffectList effects, const ActorView *bearer) {
    Outlook *outlook = guess->outlook;
    ActorView foe = guess_any_foe(outlook);
    Guess hook = guess_for(outlook, bearer, bearer->side == SIDE_HOSTILE ? &outlook->self : &foe);
    hook.vague = true;
    hook.depth = guess->depth;
    return worth_of_effects(&hook, effects, bearer);
}

Worth worth_of_traits(const Guess *guess, const Traits *traits, const ActorView *bearer) {
    Outlook *outlook = guess->outlook;
    Swing total = {0};
    EACH (const Modifier, modifier, traits->modifiers) {
        Swing swing = swing_of(outlook, modifier->stat, bearer);
        double amount = modifier->amount;
        if (modifier->stat == STAT_DEFENSE && !worth_is_hero(outlook, bearer))
            amount = real_max(amount, -known_stats_of(outlook, bearer)[STAT_DEFENSE]);
        if (modifier->stat == STAT_SPEED) // actions a round go with its inverse
            swing.dealt = -1 / real_max(1, ORDINARY_SPEED + amount);
        total.dealt += swing.dealt * amount;
        total.taken += swing.taken * amount;
    }
    Worth worth = real_max(-1, total.dealt) * worth_of_output(outlook, bearer) +
                  real_max(-1, total.taken) * worth_of_intake(outlook, bearer);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        if (traits->hooks[hook].count && HOOK_RATES[hook] > 0)
            worth += HOOK_RATES[hook] * worth_of_hook(guess, traits->hooks[hook], bearer);
    return worth;
}

// Some end at the bearer's next blow.
static bool is_spent_by_a_hit(const StatusDef *status, StatusRef ref) {
    const Effect *cure = effects_find(status->traits.hooks[HOOK_HIT], EFFECT_CURE);
    return cure && cure->ref == ref;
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
    if (def->traits.hooks[HOOK_END].count && rounds <= life) {
        ActorView later = *bearer;
        if (bearer->side == SIDE_HOSTILE)
            later.hp = int_max(1, bearer->hp - (int)(rounds * outlook->stakes.blow / 2));
        worth += worth_of_hook(guess, def->traits.hooks[HOOK_END], &later);
    }
    EACH (const StatusRef, cured, def->cures)
        worth += worth_on_victim(guess, (EffectList){&(Effect){EFFECT_CURE, .ref = *cured, .chance = 100}, 1},
                                 bearer);
    return worth;
}

Worth worth_of_sustaining(Outlook *outlook, const PowerDef *power) {
    Guess guess = guess_for(outlook, &outlook->self, NULL);
    const Modifier burdens[] = {
        {STAT_FATIGUE, power->fatigue},
        {stat_pool_max(power->upkeep.pool), -(int)guess_amount(&guess, &power->upkeep.amount)}};
    return worth_of_traits(&guess, &power->traits, &outlook->self) +
           worth_of_traits(&guess, &(Traits){.modifiers = {burdens, COUNT_OF(burdens)}}, &outlook->self);
}

// An active power is worth what it does beyond a basic attack, as often as it is ready.
Worth worth_of_knowing(Outlook *outlook, PowerRef power) {
    const PowerDef *def = content_power(outlook->content, power);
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
    return gain / (real_min(def->cooldown, outlook->stakes.rounds) + 2) * (def->sigil_only ? 0.3 : 1);
}
