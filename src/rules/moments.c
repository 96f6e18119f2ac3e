#include "rules/moments.h"

#include "rules/ai/enemy.h"
#include "rules/combat/banishment.h"
#include "rules/combat/population.h"
#include "rules/combat/status.h"
#include "rules/job_resolver.h"
#include "rules/map/timed_terrain.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/rounds.h"
#include "rules/timeline.h"
#include "rules/turns.h"
#include "world/scratch.h"

static void expire(World *world, StatBlock *block) {
    status_expire(world, block);
    if (block->expires_at && block->expires_at <= world->clock)
        population_remove(world, block->self);
}

void moments_pass(World *world, Moment moment) {
    world->clock = int_max(world->clock, moment.at);
    if (world->is_scratch) {
        world->notes.moments_left--;
        bool is_edge = moment.kind == MOMENT_TURN_END || moment.kind == MOMENT_TURN_EDGE;
        scratch_use_dice(world, moment.kind == MOMENT_HERO || (is_edge && !moment.slot));
    } else {
        timeline_prevent_overflow(world);
    }
    sustain_settle_varying(world);
    if (moment.kind == MOMENT_ROUND)
        rounds_end(world);
    else if (moment.kind == MOMENT_HAZARD)
        hazard_manager_run_due(world, (HazardHandle){moment.slot, moment.generation});
    else if (moment.kind == MOMENT_EXPIRY)
        expire(world, &world->level.creatures.items[moment.slot]);
    else if (moment.kind == MOMENT_TERRAIN)
        timed_terrain_expire(world);
    else if (moment.kind == MOMENT_RETURN)
        banishment_end(world, &world->level.creatures.items[moment.slot]);
    else if (moment.kind == MOMENT_TURN_END || moment.kind == MOMENT_TURN_EDGE)
        turns_advance(world, &world->level.creatures.items[moment.slot]);
    else if (moment.kind == MOMENT_CREATURE)
        enemy_take_turn(world, &world->level.creatures.items[moment.slot]);
}

void moments_settle(World *world) {
    job_resolver_drain(world);
    report_view(world);
}
