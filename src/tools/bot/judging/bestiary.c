#include "tools/bot/judging/bestiary.h"

#include "content/defs/effect_type.h"
#include "tools/bot/judging/guess.h"
#include "tools/bot/judging/known_stats.h"
#include "tools/bot/judging/odds.h"

enum { ORDINARY_INTERRUPT = 2 };
// Most plain attacks land, and most wind-ups are dodged, though dodging has its price too.
static const double PLAIN_SHARE = 0.75, WIND_UP_SHARE = 0.4;

// A foe that summons or heals is as bad as one that hits twice.
static void study_powers(const Guess *guess, const CreatureDef *def, MonsterFacts *facts) {
    double plain = facts->threat;
    EACH (const PowerRef, ref, def->powers) {
        const PowerDef *power = content_power(guess->outlook->content, *ref);
        const Effect *spawn = effects_priced_as(power->effects, WORTH_SPAWN);
        facts->threat += WIND_UP_SHARE * odds_expected_damage(guess, power) / (power->cooldown + 2);
        if ((spawn && spawn->ref_kind == KIND_MONSTER) || effects_priced_as(power->effects, WORTH_HEALING))
            facts->threat += real_max(plain, facts->stats[STAT_MAX_HP] / 8.0) / def->powers.count;
        facts->interruptible |= power->conjure.base > 0 && power->poise < ORDINARY_INTERRUPT;
    }
}

static void study(Outlook *outlook, MonsterRef monster, MonsterFacts *facts) {
    const Content *content = outlook->content;
    const CreatureDef *def = content_monster(content, monster);
    facts->version = outlook->memory->style.version;
    facts->interruptible = false;
    const PowerDef *attack =
        content_power(content, def->attack ? def->attack : content_rules(content)->attack);
    ActorView user = {.monster = monster, .hp = facts->stats[STAT_MAX_HP]};
    Guess guess = {outlook, &user, &outlook->self, facts->stats, .in_general = true};
    double ticks = real_max(1, (double)(attack->delay + attack->conjure.base) * facts->stats[STAT_SPEED]);
    facts->threat = ai_never_attacks(def->ai)
                        ? 0
                        : PLAIN_SHARE * odds_expected_damage(&guess, attack) * ROUND_TICKS / ticks;
    facts->reach = attack->range;
    facts->closes_in =
        def->ai != AI_STILL && def->ai != AI_RANGED && !def->confined && facts->stats[STAT_ROOTED] <= 0;
    EffectList each_round = traits_hook(&def->traits, HOOK_ROUND);
    facts->minds_terrain =
        effects_mention(each_round, SYMBOL_TERRAIN, 0) || effects_mention(each_round, SYMBOL_BY, 0);
    study_powers(&guess, def, facts);
}

const MonsterFacts *bestiary_entry(Outlook *outlook, MonsterRef monster) {
    MonsterFacts *facts = known_stats_entry(outlook, monster);
    if (facts->version != outlook->memory->style.version)
        study(outlook, monster, facts);
    return facts;
}

double bestiary_threat(Outlook *outlook, const ActorView *actor) {
    if (actor->form || actor->monster)
        return bestiary_entry(outlook, actor->form ? actor->form : actor->monster)->threat;
    return actor->id == outlook->self.id ? outlook->stakes.blow
                                         : outlook->stakes.incoming / outlook->stakes.foes;
}

bool bestiary_is_coming(Outlook *outlook, const ActorView *foe) {
    return foe->awareness == AWARE_HUNTING &&
           bestiary_entry(outlook, foe->form ? foe->form : foe->monster)->closes_in;
}
