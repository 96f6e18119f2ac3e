#include "game/conjure_prompt.h"

#include "rules/preview/forecast.h"
#include "rules/preview/peril.h"
#include "rules/preview/threats.h"

enum { HEAVY_SHARE = 5 }; // damage is heavy if this many times as much would kill

static bool is_heavy(const StatBlock *hero, int damage) {
    return (int64_t)damage * HEAVY_SHARE >= hero->pools[POOL_HEALTH] + hero->barrier;
}

static int damage_this_command(const World *world, const StatBlock *hero) {
    int damage = 0;
    EACH (const Event, event, world->events)
        damage += event->kind == EVENT_DAMAGE && event->actor == stat_block_id(hero) ? event->amount : 0;
    return damage;
}

// A blow can wait if the hero will have a turn before it lands. One that follows its victim cannot be stepped
// away from, so it matters only if it is heavy or does something other than damage.
static bool blow_is_pressing(const World *world, const StatBlock *hero) {
    const PowerDef *power = power_conjured(world, hero);
    Tick lands_at = threats_at(world, hero->at)->by_foes;
    if (!lands_at || hero->acts_at + stat_block_ticks(hero, power->delay) < lands_at)
        return false;
    Peril peril = peril_of_hero(world);
    return peril.damage.high > peril.following.high || !peril.damage.high ||
           is_heavy(hero, peril.damage.high);
}

static bool would_still_hit_a_foe(const World *world, const StatBlock *hero) {
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    Plan plan;
    forecast_plan(&viewer, &(PlanRequest){hero, hero->conjure.power, hero->conjure.aim, .is_casting = true},
                  &plan);
    EACH (const Victim, victim, plan.victims)
        if (!plan.refusal && victim->relation == WHO_HOSTILE)
            return true;
    return false;
}

bool conjure_prompt_is_due(const World *world, Alarm alarm) {
    const StatBlock *hero = world_hero(world);
    switch (alarm) {
    case ALARM_HURT:
        return is_heavy(hero, damage_this_command(world, hero));
    case ALARM_NEW_FOE:
        return hero->acts_at - world->clock >= ROUND_TICKS;
    case ALARM_TARGET_GONE:
        return !would_still_hit_a_foe(world, hero);
    case ALARM_DANGER:
        return blow_is_pressing(world, hero);
    default:
        return true;
    }
}
