#include "rules/job_resolver.h"

#include "content/defs/effect_type.h"
#include "rules/avatar.h"
#include "rules/combat/auras.h"
#include "rules/combat/pools.h"
#include "rules/combat/population.h"
#include "rules/combat/progress.h"
#include "rules/combat/status.h"
#include "rules/effects/effect_hooks.h"
#include "rules/effects/effects.h"
#include "rules/items/belongings.h"
#include "rules/limits.h"
#include "rules/map/arena.h"
#include "rules/narration.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/power_now.h"
#include "rules/powers/sustain.h"
#include "rules/powers/turning.h"
#include "rules/report.h"
#include "rules/story/dialogue.h"
#include "rules/story/stakes.h"
#include "rules/timeline.h"
#include "world/scratch.h"

static void resolve_release(World *world, const Job *job) {
    Release room;
    const Release *release =
        effect_hooks_before_cast(world, level_living(&world->level, job->creature), &job->release, &room);
    if (!release)
        return;
    hazard_manager_release(world, release);
    stakes_note_release(world, release);
}

static void resolve_strike(World *world, const Job *job) {
    Release room;
    effects_strike(world, release_fixed(world, &job->release, &room), job->at);
}

static void resolve_entry(World *world, const Job *job) {
    StatBlock *block = level_living(&world->level, job->creature);
    if (!block || !point_equal(block->at, job->at))
        return;
    effects_run_ground(world, block);
    if (!block->dead)
        hazard_manager_on_enter(world, block, job->amount);
    if (stat_block_is_hero(block) && !block->dead)
        avatar_on_enter(world);
}

// Logs a shrine's healing, which shows nowhere else. The shrine is spent even if there was nothing to heal.
static void narrate_healing(World *world, const TerrainDef *terrain, int gained) {
    if (effects_have_fact(terrain->on_open, FACT_RESTORES))
        NARRATE(world, 0,
                MSG_WITH(gained > 0 ? MSG_PATTERN("You are restored by the {shrine}.")
                                    : MSG_PATTERN("You gain nothing from the {shrine}."),
                         msg_name(INK_GOOD, &terrain->head)));
}

static int pools_less_wounds(const StatBlock *block) {
    int total = -block->wounds;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        total += block->pools[pool];
    return total;
}

static void resolve_opening(World *world, const Job *job) {
    StatBlock *opener = level_living(&world->level, job->creature);
    const TerrainDef *terrain = content_terrain(world->content, job->ref);
    if (opener) {
        int before = pools_less_wounds(opener);
        effects_run_list(world, terrain->on_open, opener, opener, job->ref);
        if (stat_block_is_hero(opener))
            narrate_healing(world, terrain, pools_less_wounds(opener) - before);
    }
    if (opener && stat_block_is_hero(opener) && point_steps(opener->at, job->at) <= 1)
        belongings_pick_up(world, job->at, false);
    belongings_spill(world, job->at);
}

static void resolve_death(World *world, const Job *job) {
    stakes_note_death(world, level_creature(&world->level, job->creature));
    population_resolve_death(world, job);
}

static void resolve_removal(World *world, const Job *job) {
    population_remove(world, job->creature);
}

static void resolve_hazard_spawn(World *world, const Job *job) {
    if (!turning_allows_hazard(world, job))
        return;
    if (job->amount)
        hazard_manager_scatter(world, job->ref, job->at, job->amount, &job->release);
    else
        hazard_manager_spawn(world, job->ref, job->at, &job->release);
}

static void resolve_monster_spawn(World *world, const Job *job) {
    for (int left = int_max(1, job->amount); left > 0; left--) {
        StatBlock *block = population_summon(world, job->ref, job->at, &job->release.caster);
        if (!block)
            return;
        block->summoner = job->release.caster.creature.generation;
        if (block->stats_vary && !block->likeness.attack) { // its stats may go by its summoner's
            stats_refresh(world, block);
            pools_begin(world, block);
            report_actor(world, block, MOVE_WALK);
        }
        jobs_push_hook_for(&world->jobs, level_living(&world->level, job->release.caster.creature),
                           HOOK_SUMMON, (Occasion){block->self, job->release.amount, &job->release});
        if (job->rounds) {
            block->expires_at = world->clock + job->rounds * ROUND_TICKS;
            timeline_add_expiry(world, block, block->expires_at);
        }
    }
}

static void resolve_flag(World *world, const Job *job) {
    const FlagDef *flag = content_flag(world->content, job->flag);
    effects_run_list(world, job->amount ? flag->on_set : flag->on_clear, world_hero(world), NULL, 0);
}

static void resolve_talk(World *world, const Job *job) {
    if (!world->avatar.prompt.kind && !world_hero(world)->dead)
        dialogue_begin(world, job->ref, NULL);
}

static void (*const RESOLVERS[JOB_KIND_COUNT])(World *, const Job *) = {
    [JOB_RELEASE] = resolve_release,
    [JOB_STRIKE] = resolve_strike,
    [JOB_CROSS] = effects_cross,
    [JOB_HOOK] = effects_run_hook,
    [JOB_PHASE] = effects_begin_phase,
    [JOB_ENTER] = resolve_entry,
    [JOB_OPENED] = resolve_opening,
    [JOB_DEATH] = resolve_death,
    [JOB_REMOVE] = resolve_removal,
    [JOB_SPAWN_HAZARD] = resolve_hazard_spawn,
    [JOB_SPAWN_MONSTER] = resolve_monster_spawn,
    [JOB_FLAG] = resolve_flag,
    [JOB_TALK] = resolve_talk,
};

static bool is_of_heros_side(const World *world, const Job *job) {
    const StatBlock *doer = level_creature(&world->level, job->creature);
    return side_is_heros(doer ? doer->side : job->release.caster.side);
}

static void run_queue(World *world) {
    sustain_settle_varying(world);
    for (Job job; jobs_pop(&world->jobs, &job);) {
        if (world->notes.is_live)
            scratch_use_dice(world, is_of_heros_side(world, &job));
        RESOLVERS[job.kind](world, &job);
        sustain_settle_varying(world);
    }
}

static void resolve_jobs(World *world) {
    run_queue(world);
    if (status_release_holds(world))
        run_queue(world);
    if (auras_settle(world))
        run_queue(world);
    if (world->jobs.overflowed)
        limits_report(world, MSG("Too many effects set each other off, so the rest are cut short."));
    world->jobs.overflowed = false;
}

void job_resolver_drain(World *world) {
    resolve_jobs(world);
    if (world->level.arena.width) {
        arena_update(world);
        resolve_jobs(world);
    }
    progress_raise_companions(world);
    population_check_outcome(world);
}
