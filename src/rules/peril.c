#include "rules/peril.h"

#include "rules/forecast.h"
#include "rules/planner.h"
#include "rules/threats.h"

static void add_blow(Peril *peril, const Plan *plan, ActorId hero) {
    EACH (const Victim, victim, plan->victims) {
        if (victim->actor != hero)
            continue;
        peril->damage.low += victim->damage.low;
        peril->damage.high += victim->damage.high;
    }
}

static void plan_hazard(const Viewer *viewer, const Hazard *hazard, Plan *plan) {
    Flight flight = {hazard->at, hazard->step, hazard->cells_left};
    while (hazard->form == HAZARD_MISSILE && !flight_has_landed(viewer, &hazard->release, &flight))
        flight_advance(viewer, &hazard->release, &flight);
    plan->power = 0;
    area_fill(viewer, &hazard->release, flight.at, plan);
    forecast_victims(viewer, &hazard->release, plan);
}

Peril peril_of_hero(const World *world) {
    const StatBlock *hero = world_hero(world);
    Peril peril = {0};
    if (!scene_cell(&world->shown, hero->at)->danger_at)
        return peril;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Plan plan = {0};
    EACH_CREATURE (block, &world->level) {
        if (!block->conjure.power || side_is_heros(block->side))
            continue;
        planner_plan(&viewer,
                     &(PlanRequest){block, block->conjure.power, block->conjure.aim, .is_casting = true},
                     &plan);
        if (plan.refusal)
            continue;
        add_blow(&peril, &plan, stat_block_id(hero));
        peril.follows |= block->conjure.aim.target.generation == hero->self.generation;
    }
    EACH (const Hazard, hazard, world->level.hazards) {
        if (!threats_include(world, hazard) || side_is_heros(hazard->release.caster.side))
            continue;
        plan_hazard(&viewer, hazard, &plan);
        add_blow(&peril, &plan, stat_block_id(hero));
    }
    int life = hero->pools[POOL_HEALTH] + hero->barrier;
    peril.kill = (KillOdds)((peril.damage.low >= life) + (peril.damage.high >= life));
    return peril;
}
