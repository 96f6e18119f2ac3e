#include "game/resolver.h"

#include "rules/arena.h"
#include "rules/avatar.h"
#include "rules/belongings.h"
#include "rules/dialogue.h"
#include "rules/effects.h"
#include "rules/enemy.h"
#include "rules/hazard_manager.h"
#include "rules/perception.h"
#include "rules/planner.h"
#include "rules/population.h"
#include "rules/powers.h"
#include "rules/progress.h"
#include "rules/report.h"
#include "rules/rounds.h"
#include "rules/status.h"
#include "rules/threats.h"
#include "rules/timeline.h"

static void resolve_release(World *world, const Job *job) {
    hazard_manager_release(world, &job->release);
}

static void resolve_strike(World *world, const Job *job) {
    effects_strike(world, &job->release, job->at);
}

static void resolve_entry(World *world, const Job *job) {
    StatBlock *block = level_living(&world->level, job->creature);
    if (!block || !point_equal(block->at, job->at))
        return;
    effects_run_ground(world, block);
    if (!block->dead)
        hazard_manager_on_enter(world, block);
    if (stat_block_is_hero(block) && !block->dead)
        avatar_on_enter(world);
}

static void resolve_opening(World *world, const Job *job) {
    StatBlock *opener = level_living(&world->level, job->creature);
    if (opener)
        effects_run_list(world, content_terrain(world->content, job->ref)->on_open, opener, opener, job->ref);
    if (opener && stat_block_is_hero(opener) && point_steps(opener->at, job->at) <= 1)
        belongings_pick_up(world, job->at, false);
    belongings_spill(world, job->at);
}

static void resolve_removal(World *world, const Job *job) {
    population_remove(world, job->creature);
}

static void resolve_hazard_spawn(World *world, const Job *job) {
    if (job->amount)
        hazard_manager_scatter(world, job->ref, job->at, job->amount, &job->release.caster);
    else
        hazard_manager_place(world, job->ref, job->at, &job->release.caster);
}

static void resolve_monster_spawn(World *world, const Job *job) {
    int left = int_max(1, job->amount);
    while (left > 0 && population_summon(world, job->ref, job->at, &job->release.caster))
        left--;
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
    [JOB_HOOK] = effects_run_hook,
    [JOB_PHASE] = effects_begin_phase,
    [JOB_ENTER] = resolve_entry,
    [JOB_OPENED] = resolve_opening,
    [JOB_DEATH] = population_mourn,
    [JOB_REMOVE] = resolve_removal,
    [JOB_SPAWN_HAZARD] = resolve_hazard_spawn,
    [JOB_SPAWN_MONSTER] = resolve_monster_spawn,
    [JOB_FLAG] = resolve_flag,
    [JOB_TALK] = resolve_talk,
};

static void resolve_jobs(World *world) {
    for (Job job; jobs_pop(&world->jobs, &job);)
        RESOLVERS[job.kind](world, &job);
}

void resolver_drain(World *world) {
    resolve_jobs(world);
    if (world->level.arena.width) {
        arena_update(world);
        resolve_jobs(world);
    }
    progress_raise_companions(world);
    population_check_victory(world);
    report_view(world);
}

static bool target_is_gone(const World *world, const Conjure *conjure) {
    const StatBlock *target = level_living(&world->level, conjure->aim.target);
    return conjure->aim.target.generation && (!target || !perception_shows(world, target));
}

bool resolver_conjure_backfires(const World *world) {
    const StatBlock *hero = world_hero(world);
    const Conjure *conjure = &hero->conjure;
    if (!conjure->power || !content_power(world->content, conjure->power)->radius)
        return false;
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    Plan plan;
    planner_plan(&viewer, &(PlanRequest){hero, conjure->power, conjure->aim, .is_casting = true}, &plan);
    EACH (const Victim, victim, plan.victims)
        if (!plan.refusal && victim->relation == WHO_SELF && victim->damage.high > 0)
            return true;
    return false;
}

static bool has_come_to_backfire(const World *world) {
    return !(world->avatar.answered & 1U << ALARM_BACKFIRE) && resolver_conjure_backfires(world);
}

// Each kind of change stops one conjure once.
static bool offer_to_cancel(World *world) {
    static const Alarm worst_first[] = {ALARM_BACKFIRE, ALARM_DANGER, ALARM_TARGET_GONE, ALARM_NEW_FOE,
                                        ALARM_HURT};
    const StatBlock *hero = world_hero(world);
    Avatar *avatar = &world->avatar;
    if (!hero->conjure.power || hero->conjure.repeats || hero->acts_at <= world->clock || hero->stunned_until)
        return false;
    threats_refresh(world);
    if (target_is_gone(world, &hero->conjure))
        report_alarm(world, ALARM_TARGET_GONE);
    if (threats_at(world, hero->at)->by_foes)
        report_alarm(world, ALARM_DANGER);
    if (has_come_to_backfire(world))
        report_alarm(world, ALARM_BACKFIRE);
    for (int i = 0; i < COUNT_OF(worst_first); i++) {
        Alarm alarm = worst_first[i];
        if (avatar->alarms & ~avatar->answered & 1U << alarm) {
            avatar->answered |= avatar->alarms;
            avatar->prompt = (Prompt){PROMPT_CONJURE, .alarm = alarm};
            return true;
        }
    }
    return false;
}

static void expire(World *world, StatBlock *block) {
    status_expire(world, block);
    if (block->expires_at && block->expires_at <= world->clock)
        population_remove(world, block->self);
}

// Returns whether the hero has to decide.
static bool heros_turn(World *world) {
    status_expire(world, world_hero(world));
    resolver_drain(world); // a status may do something as it ends
    StatBlock *hero = world_hero(world);
    if (world->record.state != RUN_PLAYING)
        return true;
    if (hero->conjure.repeats)
        world->avatar.prompt = (Prompt){PROMPT_CONJURE, .alarm = ALARM_CHANNEL};
    if (!hero->conjure.power || hero->conjure.repeats)
        return true;
    if (has_come_to_backfire(world)) { // by what has happened at this very tick
        world->avatar.answered |= 1U << ALARM_BACKFIRE;
        world->avatar.prompt = (Prompt){PROMPT_CONJURE, .alarm = ALARM_BACKFIRE};
        return true;
    }
    powers_finish_conjure(world, hero);
    return false;
}

static bool pass_moment(World *world, Moment moment) {
    world->clock = int_max(world->clock, moment.at);
    if (moment.kind == MOMENT_HERO)
        return heros_turn(world);
    if (moment.kind == MOMENT_ROUND)
        rounds_end(world);
    else if (moment.kind == MOMENT_HAZARD)
        hazard_manager_run_due(world, (HazardHandle){moment.slot, moment.generation});
    else if (moment.kind == MOMENT_EXPIRY)
        expire(world, &world->level.creatures.items[moment.slot]);
    else
        enemy_take_turn(world, &world->level.creatures.items[moment.slot]);
    return false;
}

void resolver_run(World *world) {
    resolver_drain(world);
    while (world->record.state == RUN_PLAYING && !world->avatar.prompt.kind) {
        // Everyone who acts at one tick does so before the player is asked anything.
        Moment moment = timeline_peek(world);
        if ((moment.at > world->clock && offer_to_cancel(world)) || pass_moment(world, moment))
            break;
        resolver_drain(world);
    }
    threats_repaint(world);
    if (threats_at(world, world_hero(world)->at)->by_foes)
        report_alarm(world, ALARM_DANGER);
    report_everything(world);
}
