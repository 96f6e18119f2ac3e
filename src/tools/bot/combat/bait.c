#include "tools/bot/combat/bait.h"

#include "tools/bot/combat/danger.h"
#include "tools/bot/combat/prospect.h"

enum { MOST_BAITS = 3 };
static const double ODDS_OF_TAKING_IT = 0.7;

typedef struct {
    struct {
        const ActorView *foe;
        PowerRef power;
    } items[MOST_BAITS];
    int count;
} Baits;

static SeenWindUp *find_seen(const Outlook *outlook, ActorId foe, PowerRef power) {
    EACH (SeenWindUp, seen, outlook->memory->here.wind_ups)
        if (seen->foe == foe && seen->power == power)
            return seen;
    return NULL;
}

void bait_watch(Outlook *outlook) {
    EACH (const ActorView, foe, outlook->foes) {
        if (!foe->conjuring)
            continue;
        if (!find_seen(outlook, foe->id, foe->conjuring))
            VEC_PUSH(outlook->memory->here.wind_ups, (SeenWindUp){foe->id, foe->conjuring});
        find_seen(outlook, foe->id, foe->conjuring)->ready_at =
            foe->lands_at + content_power(outlook->content, foe->conjuring)->cooldown * ROUND_TICKS;
    }
}

// A power that has not been seen yet may belong to a later phase, so it is hoped for only early in a fight.
static bool is_worth_drawing(const Outlook *outlook, const ActorView *foe, PowerRef ref) {
    const PowerDef *power = content_power(outlook->content, ref);
    if (!power_winds_up(power) || !power_is_aimed(power) || !(power->affects & WHO_HOSTILE) ||
        danger_follows_target(power) || !point_within(foe->at, outlook->hero.at, power->range + 1))
        return false;
    const SeenWindUp *seen = find_seen(outlook, foe->id, ref);
    if (!seen)
        return !formula_given(&power->when) || 10 * foe->hp > 9 * foe->max_hp;
    return seen->ready_at <= outlook->scene->clock + 2 * ROUND_TICKS;
}

// Only the heedless aim through their own side.
static Baits list_baits(const Outlook *outlook) {
    Baits baits = {0};
    EACH (const ActorView, foe, outlook->foes) {
        const CreatureDef *def = content_monster(outlook->content, foe->form ? foe->form : foe->monster);
        if (!def->heedless || foe->conjuring || foe->awareness != AWARE_HUNTING ||
            (outlook->foes.count < 2 && !outlook->hero.sealed))
            continue;
        EACH (const PowerRef, ref, def->powers) {
            if (baits.count == MOST_BAITS || !is_worth_drawing(outlook, foe, *ref))
                continue;
            baits.items[baits.count].foe = foe;
            baits.items[baits.count++].power = *ref;
        }
    }
    return baits;
}

bool bait_is_possible(Outlook *outlook) {
    return outlook_is_skilled(outlook) && list_baits(outlook).count > 0 && !prospect_is_open(outlook);
}

// Any one of them may come next.
Worth bait_worth_at(Outlook *outlook, Point at) {
    Baits baits = list_baits(outlook);
    Worth worth = 0;
    for (int i = 0; i < baits.count; i++)
        worth += prospect_of_bait(outlook, baits.items[i].foe, baits.items[i].power, at) / baits.count;
    return ODDS_OF_TAKING_IT * worth;
}
