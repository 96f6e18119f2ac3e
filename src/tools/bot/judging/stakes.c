#include "tools/bot/judging/stakes.h"

#include "content/defs/effect_type.h"
#include "tools/bot/combat/danger.h"
#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/guess.h"
#include "tools/bot/judging/odds.h"

#include <string.h>

enum { USUAL_ROUNDS = 6, LONGEST_FIGHT = 12, ROUNDS_IN_HEALTH = 9, PROBE_POINTS = 12, BASIC_WEIGHT = 2 };

static double blow_of(const int *stats) {
    return real_max(1, real_max(stats[STAT_P], stats[STAT_M] + stats[STAT_SPELLPOWER] / 2.0) + 3);
}

void stakes_suppose_usual(Outlook *outlook) {
    double health = outlook->hero.pools[POOL_HEALTH].max + outlook->hero.pools[POOL_HEALTH].reserved;
    outlook->stakes = (Stakes){
        blow_of(outlook->hero.stats), health / ROUNDS_IN_HEALTH, 1, USUAL_ROUNDS, 2, 1.3, 0.6, .usual = true};
}

static void add_damage_per_point(const Guess *guess, const PowerDef *power, double weight,
                                 FightingStyle *style) {
    static const Stat PROBED[] = {STAT_P, STAT_M, STAT_SPELLPOWER};
    int stats[STAT_COUNT];
    Guess stronger = *guess;
    stronger.stats = stats;
    for (int i = 0; i < COUNT_OF(PROBED); i++) {
        memcpy(stats, guess->stats, sizeof stats);
        stats[PROBED[i]] += PROBE_POINTS;
        style->damage_per_point[PROBED[i]] +=
            weight * (odds_expected_damage(&stronger, power) - odds_expected_damage(guess, power)) /
            PROBE_POINTS;
    }
    const Effect *damage = effects_priced_as(power->effects, WORTH_DAMAGE);
    DamageTypeRef weapon = content_item(guess->outlook->content, guess->user->weapon)->damage_type;
    if (damage)
        style->type_share[damage->ref ? damage->ref : weapon] += weight;
}

static void share_out(double *parts, int count, double whole) {
    for (int i = 0; i < count && whole > 0; i++)
        parts[i] /= whole;
}

static void study_style(Outlook *outlook, FightingStyle *style) {
    ActorView foe = guess_any_foe(outlook);
    Guess guess = guess_in_general(outlook, &foe);
    double blows = 0;
    double costs = 0;
    double most = 0;
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *power = outlook_form(outlook, *ref);
        if (game_power(outlook->game, *ref).count >= 0)
            continue;
        style->uses_sigils |= power->empowered || power->sigil_only;
        style->reach = bot_is_basic(power) ? int_max(style->reach, power->range) : style->reach;
        double pays = formula_given(&power->cost.amount);
        style->pool_share[power->cost.pool] += pays;
        costs += pays;
        double damage = odds_expected_damage(&guess, power);
        if (damage <= 0)
            continue;
        double weight = *ref == outlook->hero.attack ? BASIC_WEIGHT : 1;
        add_damage_per_point(&guess, power, weight, style);
        blows += weight;
        if (!bot_is_basic(power) && !power->sigil_only && damage / (power->cooldown + 2) > most) {
            most = damage / (power->cooldown + 2);
            style->strongest = *ref;
        }
    }
    share_out(style->damage_per_point, COUNT_OF(style->damage_per_point), blows);
    share_out(style->type_share, COUNT_OF(style->type_share), blows);
    share_out(style->pool_share, POOL_COUNT, costs);
}

static void refresh_style(Outlook *outlook) {
    FightingStyle *style = &outlook->memory->style;
    const int marks[] = {outlook->hero.stats[STAT_LEVEL], outlook->self.weapon, outlook->powers.count};
    uint64_t signature = hash_bytes(HASH_START, marks, sizeof marks);
    if (signature == style->signature)
        return;
    *style = (FightingStyle){signature, style->version + 1, .reach = 1};
    study_style(outlook, style);
}

void stakes_assess(Outlook *outlook) {
    stakes_suppose_usual(outlook);
    refresh_style(outlook);
    if (outlook->foes.count == 0)
        return;
    Stakes *stakes = &outlook->stakes;
    double health = 0;
    double incoming = 1;
    double pressing = 0;
    int awake = 0;
    EACH (const ActorView, foe, outlook->foes) {
        if (foe->awareness == AWARE_ASLEEP && foe != outlook->foes.items)
            continue;
        awake++;
        health += foe->hp + foe->barrier;
        const MonsterFacts *facts = bestiary_entry(outlook, foe->monster);
        incoming += facts->threat;
        stakes->near += point_within(foe->at, outlook->hero.at, facts->reach + 1) ? facts->threat : 0;
        pressing +=
            !foe->conjuring && point_within(foe->at, outlook->hero.at, facts->reach) ? facts->threat : 0;
    }
    stakes->usual = false;
    stakes->foes = awake;
    stakes->rounds = real_clamp(health / stakes->blow, 1, LONGEST_FIGHT);
    stakes->health = real_clamp(stakes->blow / incoming, 0.7, 2);
    // Foes fall one by one, so only part of them are there to the end.
    double losses = incoming * stakes->rounds * (awake + 1) / (2 * awake);
    Danger danger = danger_over_hero(outlook);
    double coming_damage = danger.damage;
    double risk = (losses + coming_damage) / int_max(1, outlook->self.hp + outlook->self.barrier);
    stakes->incoming = incoming + coming_damage / 2;
    stakes->pressing =
        (pressing + (danger.lands_at - outlook->scene->clock < ROUND_TICKS ? coming_damage : 0)) /
        stakes->incoming;
    stakes->urgency = real_clamp(risk, 0.15, 1.5);
    stakes->hard = outlook->hero.sealed || risk > 0.8;
}
