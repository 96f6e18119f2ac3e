#include "rules/forecast.h"

#include "rules/combat.h"
#include "rules/conjure.h"
#include "rules/effect_walk.h"
#include "rules/status.h"
#include "rules/terrain.h"
#include "rules/timeline.h"

#include <string.h>

typedef struct {
    StatBlock block; // first, so that a StatBlock pointer leads back to its StandIn
    int damage, healing;
    StatusRef status;
    bool interrupted;
} StandIn;

// One run through the effects, with every die and chance at its lowest or at its highest.
typedef struct {
    EffectRunner runner; // first, likewise
    bool highest;
    bool met_chance; // so the other extreme could differ
    JobQueue jobs;
    VEC(Point) spent; // cells whose reaction has gone off
} Pass;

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

static int extreme(Pass *pass, Interval span) {
    pass->met_chance |= span.low != span.high;
    return pass->highest ? span.high : span.low;
}

static void foresee_loss(Pass *pass, const EffectContext *context) {
    StatBlock *block = context->recipient;
    block->dead = block->pools[POOL_HEALTH] == 0;
    combat_queue_phases(pass->runner.viewer.world, &pass->jobs, block);
    if (block->dead)
        jobs_push(&pass->jobs,
                  &(Job){JOB_DEATH, .creature = block->self,
                         .other = combat_killer(block, &context->release->caster, context->source.status),
                         .ref = context->release->power});
}

static void foresee_damage(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    const World *world = pass->runner.viewer.world;
    StandIn *victim = (StandIn *)context->recipient;
    int damage = combat_damage_to(world, &victim->block, effect_blow(effect, context, amount));
    victim->damage += damage;
    combat_take_health(world, &victim->block, damage);
    victim->block.dead = victim->block.pools[POOL_HEALTH] == 0;
    victim->interrupted |=
        victim->block.conjure.power && conjure_break_chance(world, &victim->block, damage) >= 100;
    combat_queue_hurt(&pass->jobs, &victim->block, &context->release->caster, damage);
    foresee_loss(pass, context);
}

static void foresee_restore(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)pass;
    Pool pool = effect->kind == EFFECT_HEAL ? POOL_HEALTH : effect->pool;
    int gain = combat_room_for(context->recipient, pool, amount);
    context->recipient->pools[pool] += gain;
    ((StandIn *)context->recipient)->healing += pool == POOL_HEALTH ? gain : 0;
}

static void foresee_mend(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)pass, (void)effect;
    combat_mend(context->recipient, amount);
}

static void foresee_drain(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    StatBlock *block = context->recipient;
    int health = block->pools[POOL_HEALTH];
    combat_drain(block, effect->pool, amount, context->source.sustainer == stat_block_id(block));
    ((StandIn *)block)->damage += health - block->pools[POOL_HEALTH];
    foresee_loss(pass, context);
}

static void foresee_slaying(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)effect, (void)amount;
    ((StandIn *)context->recipient)->damage += context->recipient->pools[POOL_HEALTH];
    context->recipient->pools[POOL_HEALTH] = 0;
    foresee_loss(pass, context);
}

static void foresee_barrier(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)pass, (void)effect;
    context->recipient->barrier = int_max(context->recipient->barrier, amount);
}

static void foresee_purge(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)amount;
    StatBlock *block = context->recipient;
    if (effect->kind == EFFECT_DISPEL)
        block->barrier = block->sustained.count = 0;
    status_take_off_all(pass->runner.viewer.world, block, effect->kind == EFFECT_CLEANSE);
    stats_refresh(pass->runner.viewer.world, block);
}

static void foresee_status(Pass *pass, const Effect *effect, const EffectContext *context, int rounds) {
    const World *world = pass->runner.viewer.world;
    StandIn *victim = (StandIn *)context->recipient;
    if (effect->kind == EFFECT_CURE) {
        status_take_off(world, &victim->block, effect->ref);
    } else if (status_put(world, &victim->block, effect->ref, rounds,
                          effect_status_source(world, effect, context))) {
        victim->status = victim->status ? victim->status : effect->ref;
        victim->interrupted |=
            conjure_breaks_at(world, &victim->block, content_status(world->content, effect->ref)->interrupt);
    }
}

static void relocate(Pass *pass, StatBlock *block, Point to) {
    if (!point_equal(to, block->at))
        jobs_push(&pass->jobs, &(Job){JOB_ENTER, .creature = block->self, .at = to});
    block->at = to;
}

static void foresee_swap(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)effect, (void)amount;
    if (!effect_can_swap(context))
        return;
    Point left = context->user->at;
    relocate(pass, context->user, context->recipient->at);
    relocate(pass, context->recipient, left);
}

static void foresee_move(Pass *pass, const Effect *effect, const EffectContext *context, int cells) {
    StatBlock *block = context->recipient;
    if (effect->kind == EFFECT_TELEPORT && formula_given(&effect->amount))
        return; // anywhere
    Point end = effect->kind == EFFECT_TELEPORT ? effect_teleport_end(&pass->runner, context)
                                                : effect_skid(&pass->runner, effect, context, cells);
    relocate(pass, block, end);
}

typedef void Foresight(Pass *pass, const Effect *effect, const EffectContext *context, int amount);

// The effects that matter to a victim's health, statuses or place.
static Foresight *const FORESIGHT[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = foresee_damage, [EFFECT_HEAL] = foresee_restore,    [EFFECT_RESTORE] = foresee_restore,
    [EFFECT_MEND] = foresee_mend,     [EFFECT_DRAIN] = foresee_drain,     [EFFECT_STATUS] = foresee_status,
    [EFFECT_CURE] = foresee_status,   [EFFECT_PUSH] = foresee_move,       [EFFECT_PULL] = foresee_move,
    [EFFECT_TELEPORT] = foresee_move, [EFFECT_RUSH] = foresee_move,       [EFFECT_SWAP] = foresee_swap,
    [EFFECT_SLAY] = foresee_slaying,  [EFFECT_BARRIER] = foresee_barrier, [EFFECT_CLEANSE] = foresee_purge,
    [EFFECT_DISPEL] = foresee_purge,
};

static bool happens(Pass *pass, const Effect *effect, const Subjects *subjects) {
    Interval holds =
        formula_given(&effect->condition) ? symbols_span(&effect->condition, subjects) : (Interval){1, 1};
    bool certain = effect->chance >= 100 && (holds.low > 0 || holds.high < 0);
    bool possible = effect->chance > 0 && (holds.low != 0 || holds.high != 0);
    return extreme(pass, (Interval){certain, possible}) != 0;
}

static void apply(EffectRunner *runner, const Effect *effect, const EffectContext *context) {
    Pass *pass = (Pass *)runner;
    Foresight *foresee = context->recipient && !context->recipient->dead ? FORESIGHT[effect->kind] : NULL;
    Subjects subjects = effect_subjects(runner->viewer.world, context);
    bool releases = effect->kind == EFFECT_POWER || effect->kind == EFFECT_ECHO;
    if ((!foresee && !releases) || !happens(pass, effect, &subjects))
        return;
    if (foresee)
        foresee(pass, effect, context, extreme(pass, symbols_span(&effect->amount, &subjects)));
    else if (effect->kind == EFFECT_ECHO)
        effect_echo(runner, context);
    else
        effect_release_power(runner, effect, context);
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
    for (const Hazard *hazard = level_first_hazard(level, job->at); hazard;
         hazard = level_next_hazard(level, hazard))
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
    *pass = (Pass){{*viewer, &pass->jobs, stand_in_for, connect, apply, react}, highest};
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
        const StatBlock *block = victim->relation == WHO_SELF
                                     ? level_creature(&world->level, release->caster.creature)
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
