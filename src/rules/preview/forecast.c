#include "rules/preview/forecast.h"

#include "rules/combat/combat.h"
#include "rules/combat/status.h"
#include "rules/job_resolver.h"
#include "rules/powers/flight.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/powers.h"
#include "rules/preview/known_world.h"
#include "rules/preview/pass_results.h"
#include "rules/timeline.h"

typedef struct {
    const World *world;
    Knowledge knowledge; // its `user` casts the power
    Release release;
    Tick cast_at, lands_at;
    Plan *plan;
    PassResults results;
    Rect trusted; // a partial copy of the world is good for what happens inside this; empty for a whole one
} Forecast;

static void end_statuses(World *scratch, StatBlock *block, Tick by) {
    for (int i = block->statuses.count - 1; i >= 0; i--)
        if (i < block->statuses.count && block->statuses.items[i].ends_at <= by)
            status_cure(scratch, block, block->statuses.items[i].status);
}

// Moves on to the cast. Statuses and conjures that will be over by the landing are gone, without their
// effects.
static void skip_ahead(World *scratch, const Forecast *forecast) {
    EACH_CREATURE (block, &scratch->level) {
        bool is_user = stat_block_id(block) == stat_block_id(forecast->knowledge.user);
        if (!is_user && !block->conjure.repeats && timeline_next_turn(block) < forecast->lands_at)
            block->conjure = (Conjure){0};
        end_statuses(scratch, block, is_user ? forecast->cast_at : forecast->lands_at);
    }
    scratch->clock = forecast->cast_at;
}

// A power that is refused for its cost is forecast for the player all the same.
static void make_affordable(StatBlock *user, const Plan *plan) {
    int owed[POOL_COUNT] = {[POOL_HEALTH] = 1};
    owed[plan->pool] += plan->cost;
    owed[plan->upkeep_pool] += plan->upkeep;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        user->pools[pool] = int_max(user->pools[pool], owed[pool]);
}

static void cast(World *scratch, const Forecast *forecast) {
    StatBlock *user = level_creature(&scratch->level, forecast->knowledge.user->self);
    Release release = forecast->release;
    make_affordable(user, forecast->plan);
    if (user->statuses.count != forecast->knowledge.user->statuses.count)
        release.caster = caster_of(scratch->content, user);
    powers_cast(scratch, user, forecast->plan, &release, release.aim);
}

// Only what the power itself has put on the timeline is there. Every missile is followed, but a fuse that
// burns on after the landing is not, since it will be painted in good time.
static void run_on(World *scratch, Tick lands_at) {
    Schedule *schedule = &scratch->cache.schedule;
    job_resolver_drain(scratch);
    for (int left = FORECAST_MOST_MOMENTS; schedule->count && left > 0;) {
        Moment moment = schedule->items[0];
        schedule_pop(schedule);
        const Hazard *hazard =
            moment.kind == MOMENT_HAZARD ? SLOTS_FIND(scratch->level.hazards, moment) : NULL;
        if (!hazard || (hazard->form != HAZARD_MISSILE && moment.at > lands_at))
            continue;
        scratch->clock = int_max(scratch->clock, moment.at);
        HazardHandle due = hazard->self;
        if (moment.at > lands_at) { // what the landing applied may not outlast a slow second missile
            EACH_CREATURE (block, &scratch->level)
                end_statuses(scratch, block, moment.at);
        }
        hazard_manager_run_due(scratch, due);
        job_resolver_drain(scratch);
        left--;
    }
}

static void lay_out(const Forecast *forecast, const Viewer *viewer) {
    const Release *release = &forecast->release;
    flight_fill(viewer, release, forecast->plan);
    bool rolls = release_power(viewer->world, release)->rolls;
    EACH (Victim, victim, forecast->plan->victims)
        if (rolls && victim->relation != WHO_SELF)
            victim->hit_chance = combat_hit_chance(
                release->caster.stats[STAT_HIT], viewer_creature_at(viewer, victim->at)->stats[STAT_DEFENSE]);
}

static void add_later_links(const World *scratch, Plan *plan) {
    EACH (const CellOutcome, link, scratch->notes.cells)
        if (plan->cells.count < PLAN_CELLS && !area_has_cell(plan, link->at))
            plan->cells.items[plan->cells.count++] = (PlanCell){link->at, link->at, 100};
}

static bool has_strayed(const Forecast *forecast, const World *scratch) {
    Rect touched = scratch->level.touched;
    Rect inside = rect_overlap(touched, forecast->trusted);
    if (touched.width && (inside.width != touched.width || inside.height != touched.height))
        return true;
    EACH_CREATURE (block, &scratch->level) {
        const StatBlock *before = level_creature(&forecast->world->level, block->self);
        if (!rect_contains(forecast->trusted, block->at) && !(before && point_equal(before->at, block->at)))
            return true;
    }
    return false;
}

// Returns false if it went beyond what can be trusted.
static bool run_pass(Forecast *forecast, Luck luck) {
    World *scratch = known_world_copy(forecast->world, &forecast->knowledge, luck);
    Viewer viewer = viewer_of(scratch, VIEW_ALL);
    CreatureHandle user = forecast->knowledge.user->self;
    scratch->notes.user = user.generation;
    scratch->notes.power = forecast->release.power;
    if (forecast->plan->walk.count)
        level_move_creature(&scratch->level, level_creature(&scratch->level, user), forecast->plan->origin);
    if (luck == LUCK_LEAST) {
        flight_trace(&viewer, &forecast->release, forecast->plan);
        forecast->lands_at = forecast->cast_at + forecast->plan->flight_ticks;
    }
    skip_ahead(scratch, forecast);
    if (luck == LUCK_LEAST)
        lay_out(forecast, &viewer);
    cast(scratch, forecast);
    pass_results_begin(&forecast->results, scratch);
    run_on(scratch, forecast->lands_at);
    if (luck == LUCK_LEAST)
        add_later_links(scratch, forecast->plan);
    pass_results_end(&forecast->results, scratch, forecast->world);
    return !forecast->trusted.width || !has_strayed(forecast, scratch);
}

static bool run_passes(Forecast *forecast) {
    for (Luck luck; (luck = pass_results_next_luck(&forecast->results));)
        if (!run_pass(forecast, luck))
            return false;
    return true;
}

// On a crowded floor, copying all that a monster knows for each of its plans would take most of the turn. So
// a plan is first tried among the surroundings of its own area, and that stands unless something happens
// beyond them. A condition may count creatures anywhere, and leaves no trace of having looked.
static bool try_nearby(Forecast *forecast) {
    enum { LOOKS_BEYOND = 2 };
    const Release *release = &forecast->release;
    const PowerDef *power = release_power(forecast->world, release);
    EACH (const Effect, effect, power->effects)
        if (formula_given(&effect->condition))
            return false;
    bool runs_its_range = power->target == TARGET_DIRECTION || power->pierces;
    int extent = runs_its_range ? power->range : point_steps(release->origin, release->aim.cell);
    Forecast near = *forecast;
    if (!runs_its_range && power->shape == SHAPE_BALL && !power->bounces && !release->aim.has_second) {
        Point sum = point_add(release->origin, release->aim.cell); // nothing behind the caster is in its way
        near.knowledge.centre = (Point){sum.x / 2, sum.y / 2};
        extent = int_divide_up(extent, 2);
    }
    extent += power->radius;
    near.trusted = level_around(&forecast->world->level, near.knowledge.centre, extent);
    near.knowledge.reach = int_min(forecast->knowledge.reach, extent + int_max(LOOKS_BEYOND, power->radius));
    if (!run_passes(&near)) {
        pass_results_free(&near.results);
        return false;
    }
    *forecast = near;
    return true;
}

void forecast_plan(const Viewer *viewer, const PlanRequest *request, Plan *plan) {
    const World *world = viewer->world;
    bool is_players = viewer->kind == VIEW_PLAYER;
    Release release = planner_prepare(viewer, request, plan);
    if (!plan->is_aimed || plan->dismisses || (plan->refusal && !is_players))
        return;
    Tick cast_at = request->is_casting ? int_max(world->clock, timeline_next_turn(request->user))
                                       : world->clock + plan_lands_in(plan);
    Knowledge knowledge = {is_players ? SCRATCH_REMEMBERED : SCRATCH_TRUE, is_players, release.origin,
                           request->user, .reach = MAX_RANGE + MAX_RADIUS};
    Forecast forecast = {world, knowledge, release, cast_at, .plan = plan};
    if (is_players || !try_nearby(&forecast))
        run_passes(&forecast);
    pass_results_fill_plan(&forecast.results, world, &release, forecast.lands_at, plan);
    pass_results_free(&forecast.results);
}
