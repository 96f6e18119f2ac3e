#include "rules/preview/peril.h"

#include "rules/preview/forecast.h"
#include "rules/preview/threats.h"

static void add_blow(Peril *peril, const Plan *plan, ActorId hero, bool follows) {
    EACH (const Victim, victim, plan->victims) {
        if (victim->actor != hero)
            continue;
        peril->blows += victim->damage.high > 0;
        peril->damage.low += victim->damage.low;
        peril->damage.high += victim->damage.high;
        peril->following.low += follows ? victim->damage.low : 0;
        peril->following.high += follows ? victim->damage.high : 0;
    }
}

static KillOdds kill_odds(const StatBlock *hero, Interval damage) {
    int life = hero->pools[POOL_HEALTH] + hero->barrier;
    return (KillOdds)((damage.low >= life) + (damage.high >= life));
}

Peril peril_of_hero(const World *world) {
    const StatBlock *hero = world_hero(world);
    ActorId id = stat_block_id(hero);
    Peril peril = {0};
    if (hero->dead || !scene_cell(&world->shown, hero->at)->danger_at)
        return peril;
    Plan plan;
    EACH_CREATURE (block, &world->level) {
        if (!block->conjure.power || side_is_heros(block->side))
            continue;
        forecast_conjure(world, block, &plan);
        add_blow(&peril, &plan, id, block->conjure.aim.target.generation == id);
    }
    EACH (const Hazard, hazard, world->level.hazards) {
        if (!threats_include(world, hazard) || side_is_heros(hazard->release.caster.side))
            continue;
        forecast_hazard(world, hazard, &plan);
        bool homes = hazard->form == HAZARD_MISSILE && release_power(world, &hazard->release)->homing;
        add_blow(&peril, &plan, id, homes && hazard->release.aim.target.generation == id);
    }
    peril.kill = kill_odds(hero, peril.damage);
    peril.following_kill = kill_odds(hero, peril.following);
    return peril;
}
