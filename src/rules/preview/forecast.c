#include "rules/preview/forecast.h"

#include "rules/combat/combat.h"
#include "rules/combat/status.h"
#include "rules/job_resolver.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/powers.h"
#include "rules/preview/fates.h"
#include "rules/timeline.h"
#include "world/scratch.h"

enum {
    MONSTER_KNOWS_WITHIN = MAX_RANGE + MAX_RADIUS, // steps; so its plans cost no more on a crowded floor
    MOST_MOMENTS = 1000                            // missiles that launch missiles need never end
};

typedef struct {
    const World *world;
    ScratchMap map;
    bool only_in_view; // of creatures and hazards; otherwise all that are near
    Release release;
    const StatBlock *user; // who has yet to cast it, or NULL
    const Hazard *hazard;  // that carries it already, or NULL
    Tick cast_at, lands_at;
    Plan *plan;
    Fates fates;
} Forecast;

static bool knows_creature(const Forecast *forecast, const StatBlock *block) {
    if (stat_block_is_hero(block) || block == forecast->user)
        return true;
    return forecast->only_in_view ? perception_shows(forecast->world, block)
                                  : point_steps(block->at, forecast->release.origin) <= MONSTER_KNOWS_WITHIN;
}

static bool knows_hazard(const Forecast *forecast, const Hazard *hazard) {
    Viewer player = viewer_of(forecast->world, VIEW_PLAYER);
    return forecast->only_in_view ? viewer_knows_hazard(&player, hazard)
                                  : point_steps(hazard->at, forecast->release.origin) <= MONSTER_KNOWS_WITHIN;
}

static World *copy_what_is_known(const Forecast *forecast, Luck luck) {
    const World *real = forecast->world;
    World *scratch = scratch_begin(real, forecast->map, luck);
    EACH (const StatBlock, block, real->level.creatures) {
        if (!block->self.generation || (block->dead && !stat_block_is_hero(block)))
            continue;
        bool is_known = knows_creature(forecast, block);
        if (is_known || block->side == SIDE_PARTY) // what a companion sustains works from out of sight
            scratch_add_creature(scratch, real, block, is_known);
    }
    EACH (const Hazard, hazard, real->level.hazards)
        if (hazard->self.generation && hazard != forecast->hazard && knows_hazard(forecast, hazard))
            scratch_add_hazard(scratch, hazard);
    scratch->notes.user = forecast->release.caster.creature.generation;
    scratch->notes.power = forecast->release.power;
    scratch->avatar.unwarned = forecast->user == world_hero(real) && world_hero_is_unwarned(real);
    return scratch;
}

static void end_statuses(World *scratch, StatBlock *block, Tick by) {
    for (int i = block->statuses.count - 1; i >= 0; i--)
        if (i < block->statuses.count && block->statuses.items[i].ends_at <= by)
            status_cure(scratch, block, block->statuses.items[i].status);
}

// Moves on to the cast. Statuses and conjures that will be over by the landing are gone, without their
// effects.
static void skip_ahead(World *scratch, const Forecast *forecast) {
    EACH_CREATURE (block, &scratch->level) {
        bool is_user = forecast->user && stat_block_id(block) == stat_block_id(forecast->user);
        if (!is_user && !block->conjure.repeats && timeline_next_turn(block) < forecast->lands_at)
            block->conjure = (Conjure){0};
        end_statuses(scratch, block, is_user ? forecast->cast_at : forecast->lands_at);
    }
    scratch->clock = forecast->cast_at;
}

// A power that is refused for its cost is forecast all the same.
static void make_affordable(StatBlock *user, const Plan *plan) {
    int owed[POOL_COUNT] = {[POOL_HEALTH] = 1};
    owed[plan->pool] += plan->cost;
    owed[plan->upkeep_pool] += plan->upkeep;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        user->pools[pool] = int_max(user->pools[pool], owed[pool]);
}

static void cast(World *scratch, const Forecast *forecast) {
    StatBlock *user = level_creature(&scratch->level, forecast->user->self);
    Release release = forecast->release;
    make_affordable(user, forecast->plan);
    if (user->statuses.count != forecast->user->statuses.count)
        release.caster = caster_of(scratch->content, user);
    powers_cast(scratch, user, forecast->plan, &release, release.aim);
}

// Only what the power itself has put on the timeline is there. Every missile is followed, but a fuse that
// burns on after the landing is not, since it will be painted in good time.
static void run_on(World *scratch, Tick lands_at) {
    Schedule *schedule = &scratch->cache.schedule;
    job_resolver_drain(scratch);
    for (int left = MOST_MOMENTS; schedule->count && left > 0;) {
        Moment moment = schedule->items[0];
        schedule_pop(schedule);
        const Hazard *hazard =
            moment.kind == MOMENT_HAZARD ? SLOTS_FIND(scratch->level.hazards, moment) : NULL;
        if (!hazard || (hazard->form != HAZARD_MISSILE && moment.at > lands_at))
            continue;
        scratch->clock = int_max(scratch->clock, moment.at);
        hazard_manager_run_due(scratch, hazard->self);
        job_resolver_drain(scratch);
        left--;
    }
}

// Where the power goes, and when it gets there.
static void trace(Forecast *forecast, const Viewer *viewer) {
    const Hazard *hazard = forecast->hazard;
    if (!hazard) {
        area_trace(viewer, &forecast->release, forecast->plan);
        forecast->lands_at = forecast->cast_at + forecast->plan->flight_ticks;
        return;
    }
    Flight flight = {hazard->at, hazard->step, hazard->cells_left};
    while (hazard->form == HAZARD_MISSILE && !flight_has_landed(viewer, &hazard->release, &flight))
        flight_advance(viewer, &hazard->release, &flight);
    forecast->plan->centre = flight.at;
    forecast->lands_at = hazard->due_at + int_max(0, flight.step - hazard->step - 1) *
                                              release_power(viewer->world, &hazard->release)->flight;
}

static void lay_out(const Forecast *forecast, const Viewer *viewer) {
    const Release *release = &forecast->release;
    area_fill(viewer, release, forecast->plan->centre, forecast->plan);
    bool rolls = release_power(viewer->world, release)->rolls;
    EACH (Victim, victim, forecast->plan->victims)
        if (rolls && victim->relation != WHO_SELF)
            victim->hit_chance = combat_hit_chance(
                release->caster.stats[STAT_HIT], viewer_creature_at(viewer, victim->at)->stats[STAT_DEFENSE]);
}

// Returns what the dice decided.
static uint64_t run_pass(Forecast *forecast, Luck luck) {
    World *scratch = copy_what_is_known(forecast, luck);
    Viewer viewer = viewer_of(scratch, VIEW_ALL);
    if (forecast->user && forecast->plan->walk.count)
        level_move_creature(&scratch->level, level_creature(&scratch->level, forecast->user->self),
                            forecast->plan->origin);
    if (luck == LUCK_LEAST)
        trace(forecast, &viewer);
    skip_ahead(scratch, forecast);
    if (luck == LUCK_LEAST)
        lay_out(forecast, &viewer);
    if (forecast->user)
        cast(scratch, forecast);
    else
        timeline_add_hazard(scratch, scratch_add_hazard(scratch, forecast->hazard));
    fates_begin(&forecast->fates, scratch);
    run_on(scratch, forecast->lands_at);
    fates_end(&forecast->fates, scratch, forecast->world);
    return scratch->combat.state;
}

static void run(Forecast forecast) {
    uint64_t decided = run_pass(&forecast, LUCK_LEAST);
    if (decided)
        run_pass(&forecast, LUCK_MOST);
    // What might befall a survivor does not show in a pass that kills it.
    if (decided == (DECIDED_CHANCE | DECIDED_AMOUNT) && fates_hang_on_luck(&forecast.fates))
        run_pass(&forecast, LUCK_MIXED);
    fates_tell(&forecast.fates, forecast.world, &forecast.release, forecast.lands_at, forecast.plan);
    fates_free(&forecast.fates);
}

void forecast_plan(const Viewer *viewer, const PlanRequest *request, Plan *plan) {
    const World *world = viewer->world;
    bool is_players = viewer->kind == VIEW_PLAYER;
    Release release = planner_prepare(viewer, request, plan);
    if (!plan->is_aimed || plan->dismisses)
        return;
    Tick cast_at = request->is_casting ? int_max(world->clock, timeline_next_turn(request->user))
                                       : world->clock + plan_lands_in(plan);
    run((Forecast){world, is_players ? SCRATCH_REMEMBERED : SCRATCH_TRUE, is_players, release, request->user,
                   .cast_at = cast_at, .plan = plan});
}

void forecast_conjure(const World *world, const StatBlock *conjurer, Plan *plan) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    PlanRequest request = {conjurer, conjurer->conjure.power, conjurer->conjure.aim, .is_casting = true};
    Release release = planner_prepare(&viewer, &request, plan);
    if (!plan->refusal && !plan->dismisses)
        run((Forecast){world, SCRATCH_TRUE, true, release, conjurer, .cast_at = timeline_next_turn(conjurer),
                       .plan = plan});
}

void forecast_hazard(const World *world, const Hazard *hazard, Plan *plan) {
    run((Forecast){world, SCRATCH_TRUE, true, hazard->release, .hazard = hazard, .cast_at = world->clock,
                   .plan = plan});
}
