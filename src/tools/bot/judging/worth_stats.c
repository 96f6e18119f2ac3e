#include "tools/bot/judging/worth_stats.h"

#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/guess.h"
#include "tools/bot/judging/known_stats.h"
#include "tools/bot/judging/worth_direct.h"

enum { ORDINARY_SPEED = ROUND_TICKS / STEP_DELAY };

// What one point does to the damage that its bearer deals and to the damage that it takes, as shares.
typedef struct {
    double dealt, taken;
} Swing;

static const Swing STAT_SWINGS[STAT_DISCIPLINE] = {
    [STAT_HIT] = {0.003},
    [STAT_DEFENSE] = {0, -0.005},
    [STAT_FOCUS] = {0.0003},
    [STAT_FATIGUE] = {-0.0025},
    [STAT_SIGHT] = {0.03},
    [STAT_CONJURE_HASTE] = {0.0015},
    [STAT_POISE] = {0.02},
    [STAT_STEALTH] = {0.01},
    [STAT_STUNNED] = {-1},
    [STAT_ROOTED] = {-0.15},
    [STAT_FLYING] = {0, -0.05},
    [STAT_STEADY] = {0, -0.03},
    [STAT_AFRAID] = {-0.7},
    [STAT_CONFUSED] = {-0.25},
    [STAT_SILENCED] = {-0.25},
    [STAT_REFLECT] = {0, -0.1},
    [STAT_DAMAGE_DEALT] = {0.01},
    [STAT_DAMAGE_TAKEN] = {0, 0.01},
    [STAT_STEP_TIME] = {-0.001, 0.001},
};

static Worth worth_of_intake(const Outlook *outlook, const ActorView *actor) {
    const Stakes *stakes = &outlook->stakes;
    if (actor->side == SIDE_HOSTILE)
        return stakes->blow * (stakes->foes > 1 ? 0.7 : 1);
    return worth_of_harm(outlook, actor, stakes->incoming);
}

// The stats whose swing depends on how the hero fights.
static Swing heros_swing(const Outlook *outlook, Stat stat) {
    const FightingStyle *style = &outlook->memory->style;
    const Stakes *stakes = &outlook->stakes;
    if (stat == STAT_MAX_HP || stat == STAT_REGEN_HP)
        return (Swing){0, (stat == STAT_MAX_HP ? -1.0 : -2.0) / outlook->self.max_hp};
    if (stat >= STAT_P && stat <= STAT_SPELLPOWER)
        return (Swing){style->damage_per_point[stat] / stakes->blow};
    if (stat == STAT_ROOTED) // every wind-up would land
        return (Swing){STAT_SWINGS[stat].dealt, 1.5};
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

Worth worth_of_modifiers(Outlook *outlook, ModifierList modifiers, const ActorView *bearer) {
    Swing total = {0};
    EACH (const Modifier, modifier, modifiers) {
        Swing swing = swing_of(outlook, modifier->stat, bearer);
        double amount = modifier->amount;
        if (modifier->varying) {
            Guess guess = guess_for(outlook, bearer, NULL);
            amount = guess_number(&guess, 0, modifier->varying);
        }
        if (modifier->stat == STAT_DEFENSE && !worth_is_hero(outlook, bearer))
            amount = real_max(amount, -known_stats_of(outlook, bearer)[STAT_DEFENSE]);
        if (modifier->stat == STAT_SPEED) // actions a round go with its inverse
            swing.dealt = -1 / real_max(1, ORDINARY_SPEED + amount);
        total.dealt += swing.dealt * amount;
        total.taken += swing.taken * amount;
    }
    return real_max(-1, total.dealt) * worth_of_output(outlook, bearer) +
           real_max(-1, total.taken) * worth_of_intake(outlook, bearer);
}
