#include "rules/forecast.h"

#include "rules/combat.h"
#include "rules/conjure.h"
#include "rules/forecast_pass.h"
#include "rules/terrain.h"
#include "rules/timeline.h"

#include <string.h>

static StandIn *find_stand_in(const Pass *pass, ActorId id) {
    for (int i = 0; i < pass->runner.viewer.stand_ins.count; i++)
        if (stat_block_id(pass->runner.viewer.stand_ins.items[i]) == id)
            return (StandIn *)pass->runner.viewer.stand_ins.items[i];
    return NULL;
}

static StatBlock *stand_in_for(EffectRunner *runner, CreatureHandle handle) {
    StandIn *stand_in = find_stand_in((Pass *)runner, handle.generation);
    const StatBlock *real = level_creature(&runner->viewer.world->level, handle);
    if (stand_in || !real)
        return stand_in ? &stand_in->block : NULL;
    stand_in = memory_alloc(1, sizeof *stand_in);
    stand_in->block = *real;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a list of pointers
    VEC_PUSH(runner->viewer.stand_ins, &stand_in->block);
    return &stand_in->block;
}

static bool connect(EffectRunner *runner, const EffectContext *context) {
    const World *world = runner->viewer.world;
    ((StandIn *)context->target)->interrupted |=
        conjure_breaks_at(world, context->target, release_power(world, context->release)->interrupt);
    return true;
}

static void react(EffectRunner *runner, const PlanCell *cell, const Release *release) {
    Pass *pass = (Pass *)runner;
    const World *world = runner->viewer.world;
    if (!cell->reaction)
        return;
    EACH (const Point, spent, pass->spent)
        if (point_equal(*spent, cell->at))
            return;
    DamageSet damage = terrain_damage_of(release_power(world, release), &release->caster);
    for (ReactionRef ref = cell->reaction; ref;
         ref = terrain_next_reaction(&runner->viewer, cell->at, damage, ref)) {
        if (content_reaction(world->content, ref)->power) {
            VEC_PUSH(pass->spent, cell->at);
            terrain_queue_reaction_power(&pass->jobs, content_reaction(world->content, ref), cell->at,
                                         &release->caster);
        }
    }
}

static void follow_release(Pass *pass, const Job *job) {
    Plan area;
    area.centre = job->at;
    if (job->kind == JOB_RELEASE)
        area_trace(&pass->runner.viewer, &job->release, &area);
    if (job->kind == JOB_RELEASE &&
        release_power(pass->runner.viewer.world, &job->release)->handler == HANDLER_TIMED)
        return; // it will be painted on the floor in good time
    if (effect_walk_reflect(&pass->runner, &job->release, area.centre))
        return;
    area_fill(&pass->runner.viewer, &job->release, area.centre, &area);
    effect_walk_strike(&pass->runner, &job->release, &area);
}

static void follow_entry(Pass *pass, const Job *job) {
    const Viewer *viewer = &pass->runner.viewer;
    const Level *level = &viewer->world->level;
    StatBlock *block = stand_in_for(&pass->runner, job->creature);
    if (block->dead || !point_equal(block->at, job->at))
        return;
    effect_walk_ground(&pass->runner, block);
    EACH_HAZARD_AT (const Hazard, hazard, level, job->at)
        if (hazard->release.power && viewer_knows_hazard(viewer, hazard) &&
            area_hazard_catches(viewer->world, hazard, block))
            jobs_push(&pass->jobs, &(Job){JOB_STRIKE, .at = job->at, .release = hazard->release});
}

static void follow_death(Pass *pass, const Job *job) {
    effect_walk_hook(&pass->runner,
                     &(Job){JOB_HOOK, .creature = job->creature, .other = job->other, .hook = HOOK_DEATH});
    jobs_push_hook(&pass->jobs, stand_in_for(&pass->runner, job->other), HOOK_KILL, job->creature, 0,
                   job->ref);
}

static void suppose_released(const World *world, StatBlock *user, const Release *release) {
    memcpy(user->pools, release->caster.pools, sizeof user->pools);
    user->at = release->origin;
    user->conjure = (Conjure){0};
    if (release_power(world, release)->use != USE_SUSTAINED && !stats_consumable(world, user, release->power))
        user->last_power = release->power;
}

static void run_pass(Pass *pass, const Viewer *viewer, const Release *release, const Plan *plan,
                     bool highest) {
    *pass = (Pass){{*viewer, &pass->jobs, stand_in_for, connect, forecast_apply, react}, highest};
    StatBlock *user = stand_in_for(&pass->runner, release->caster.creature);
    if (user && plan->power)
        suppose_released(viewer->world, user, release);
    if (!effect_walk_reflect(&pass->runner, release, plan->centre))
        effect_walk_strike(&pass->runner, release, plan);
    for (Job job; jobs_pop(&pass->jobs, &job);) {
        if (job.kind == JOB_HOOK)
            effect_walk_hook(&pass->runner, &job);
        else if (job.kind == JOB_PHASE)
            effect_walk_phase(&pass->runner, &job);
        else if (job.kind == JOB_ENTER)
            follow_entry(pass, &job);
        else if (job.kind == JOB_DEATH)
            follow_death(pass, &job);
        else
            follow_release(pass, &job);
    }
}

static void free_pass(Pass *pass) {
    for (int i = 0; i < pass->runner.viewer.stand_ins.count; i++)
        free(pass->runner.viewer.stand_ins.items[i]);
    VEC_FREE(pass->runner.viewer.stand_ins);
    VEC_FREE(pass->jobs.waiting);
    VEC_FREE(pass->spent);
}

static bool is_listed(const Plan *plan, ActorId id) {
    EACH (const Victim, victim, plan->victims)
        if (victim->actor == id)
            return true;
    return false;
}

static void add_bystanders(const Pass *pass, const Release *release, Plan *plan) {
    for (int i = 0; i < pass->runner.viewer.stand_ins.count && plan->victims.count < PLAN_CELLS; i++) {
        const StandIn *stand_in = (const StandIn *)pass->runner.viewer.stand_ins.items[i];
        const StatBlock *real = level_creature(&pass->runner.viewer.world->level, stand_in->block.self);
        bool is_hidden = pass->runner.viewer.kind == VIEW_PLAYER && !stat_block_is_hero(real) &&
                         !perception_shows(pass->runner.viewer.world, real);
        if ((stand_in->damage || stand_in->healing) && !is_hidden && !is_listed(plan, stat_block_id(real)))
            plan->victims.items[plan->victims.count++] = area_victim(release, real, 100);
    }
}

static Interval between(int a, int b) {
    return (Interval){int_min(a, b), int_max(a, b)};
}

static void judge(const Pass *lowest, const Pass *highest, Victim *victim) {
    const StandIn untouched = {.block.at = victim->at};
    const StandIn *low = find_stand_in(lowest, victim->actor);
    const StandIn *high = find_stand_in(highest, victim->actor);
    low = low ? low : &untouched;
    high = high ? high : &untouched;
    victim->damage = between(low->damage, high->damage);
    victim->healing = between(low->healing, high->healing);
    victim->kill = (KillOdds)(low->block.dead + high->block.dead);
    victim->status = low->status ? low->status : high->status;
    victim->ends_at = low->block.at;
    victim->interrupts = low->interrupted;
}

static bool acts_before(const World *world, const StatBlock *block, const Release *release, Tick lands_at) {
    bool is_alert =
        stat_block_is_hero(block) || (block->mind.awareness != AWARE_ASLEEP && block->side != SIDE_NEUTRAL);
    return is_alert && stat_block_id(block) != release->caster.creature.generation &&
           timeline_takes_turns(world, block) && timeline_next_turn(block) < lands_at;
}

void forecast_victims(const Viewer *viewer, const Release *release, Plan *plan) {
    const World *world = viewer->world;
    Pass lowest;
    Pass highest = {0};
    run_pass(&lowest, viewer, release, plan, false);
    if (lowest.met_chance)
        run_pass(&highest, viewer, release, plan, true);
    int in_area = release_power(world, release)->rolls ? plan->victims.count : 0;
    add_bystanders(&lowest, release, plan);
    add_bystanders(&highest, release, plan);
    for (int i = 0; i < plan->victims.count; i++) {
        Victim *victim = &plan->victims.items[i];
        // By id, since a caster that has been off the floor and back no longer answers to its old handle.
        const StatBlock *block = victim->relation == WHO_SELF ? level_find_actor(&world->level, victim->actor)
                                                              : viewer_creature_at(viewer, victim->at);
        judge(&lowest, lowest.met_chance ? &highest : &lowest, victim);
        victim->hit_chance =
            i < in_area && victim->relation != WHO_SELF
                ? combat_hit_chance(release->caster.stats[STAT_HIT], block->stats[STAT_DEFENSE])
                : 100;
        victim->acts_first = acts_before(world, block, release, world->clock + plan_lands_in(plan));
    }
    free_pass(&lowest);
    free_pass(&highest);
}
