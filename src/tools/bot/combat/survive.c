#include "tools/bot/combat/survive.h"

#include "content/defs/effect_type.h"
#include "tools/bot/combat/danger.h"
#include "tools/bot/route.h"

// Shares of the hero's health.
static const double LEAST_HEALING = 0.15, LOW_HEALTH = 0.3, ROOM_FOR_A_POTION = 0.6, HEAVY_WOUNDS = 0.45,
                    NOTABLE_WOUNDS = 0.2;

bool survive_heals(const PowerDef *power) {
    return power->target == TARGET_SELF && effects_priced_as(power->effects, WORTH_HEALING);
}

static int healing_of(Outlook *outlook, Command use) {
    const Plan *plan = outlook_plan(outlook, use);
    if (plan)
        EACH (const Victim, victim, plan->victims)
            if (victim->relation == WHO_SELF)
                return victim->healing.high;
    return 0;
}

static bool drink_best(Outlook *outlook) {
    Command best = {0};
    double most = LEAST_HEALING * outlook->self.max_hp;
    EACH (const PowerRef, power, outlook->powers) {
        if (!survive_heals(content_power(outlook->content, *power)) ||
            game_power(outlook->game, *power).count <= 0)
            continue;
        int healing = healing_of(outlook, outlook_on_self(outlook, *power));
        if (healing > most) {
            most = healing;
            best = outlook_on_self(outlook, *power);
        }
    }
    return best.power && outlook_choose(outlook, best);
}

bool survive_is_low(const Outlook *outlook) {
    return outlook_fill(outlook, POOL_HEALTH) < LOW_HEALTH;
}

bool survive_drink_if_low(Outlook *outlook) {
    return survive_is_low(outlook) && drink_best(outlook);
}

// The bot tries to dodge before this, so any attack on the hero's cell is one that it cannot escape.
static bool may_die_soon(Outlook *outlook) {
    if (survive_is_low(outlook))
        return !outlook_is_skilled(outlook) || outlook->stakes.hard || outlook->foes.count == 0;
    if (!outlook_is_skilled(outlook) || outlook->calm)
        return false;
    // Potions are few, so one is not drunk for a scratch unless the next round may be the last.
    double round = danger_over_hero(outlook).damage + outlook->stakes.near;
    int health = outlook->self.hp + outlook->self.barrier;
    return health <= round || (outlook_fill(outlook, POOL_HEALTH) < ROOM_FOR_A_POTION &&
                               health <= round + outlook->stakes.near + outlook->stakes.incoming / 2);
}

// A power that only mends wounds is used between fights, where it saves a potion.
static bool mend_wounds(Outlook *outlook) {
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *power = outlook_form(outlook, *ref);
        Command use = outlook_on_self(outlook, *ref);
        if (effects_priced_as(power->effects, WORTH_MENDING) && !survive_heals(power) &&
            outlook_plan(outlook, use) && outlook_choose(outlook, use))
            return true;
    }
    return false;
}

bool bot_drink(Outlook *outlook) {
    if (!outlook->calm || outlook->hero.hunted ||
        (route_flags(outlook, outlook->hero.at) & (CELL_HARMFUL | CELL_PAINTED)))
        return may_die_soon(outlook) && drink_best(outlook);
    if (outlook->hero.wounds > NOTABLE_WOUNDS * outlook->self.max_hp && mend_wounds(outlook))
        return true;
    bool awaits_boss = content_floor(outlook->content, outlook->scene->floor)->bosses.count > 0 &&
                       !outlook->memory->here.explored && outlook_is_skilled(outlook);
    return outlook->hero.wounds > (awaits_boss ? NOTABLE_WOUNDS : HEAVY_WOUNDS) * outlook->self.max_hp &&
           drink_best(outlook);
}
