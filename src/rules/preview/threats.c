#include "rules/preview/threats.h"

#include "content/defs/varying.h"
#include "rules/map/belts.h"
#include "rules/map/terrain.h"
#include "rules/powers/flight.h"
#include "rules/powers/planner.h"
#include "rules/powers/second_strike.h"
#include "rules/symbols.h"
#include "rules/timeline.h"

enum { TIMER_WARNING_TICKS = 2 * ROUND_TICKS };

static bool asks_only_of_the_ground(const Formula *test) {
    for (int i = 0; i < test->step_count; i++) {
        const Symbol *name = formula_symbol(test, i);
        if (name &&
            (name->subject != SUBJECT_TARGET || (name->kind != SYMBOL_TERRAIN && name->kind != SYMBOL_BARE)))
            return false;
    }
    return formula_given(test) && !formula_has_dice(test);
}

static bool ground_rules_out(const World *world, const Formula *test, Point at) {
    return asks_only_of_the_ground(test) &&
           !symbols_hold(test, &(Subjects){world, .cell = at, .struck = &at});
}

static bool ground_lasts(const World *world, Point at, Tick until) {
    EACH (const TimedTerrain, laid, world->level.timed_terrain)
        if (point_equal(laid->at, at) && laid->ends_at <= until)
            return false;
    return true;
}

// Whether the ground keeps all that the power does from whoever stands there when it lands.
static bool is_sheltered(const World *world, const PowerDef *power, Point at, Tick when) {
    bool is_idle = power->effects.count && !power->interrupt && !power->flight_effects.count;
    EACH (const Effect, effect, power->effects)
        is_idle = is_idle && ground_rules_out(world, &effect->condition, at);
    return (is_idle || ground_rules_out(world, &power->only, at)) && ground_lasts(world, at, when);
}

static void paint(const ThreatTracer *tracer, Point at, const Release *release, Tick when) {
    const PowerDef *power = release_power(tracer->world, release);
    // A monster's help for its own is no danger.
    if (side_is_heros(release->caster.side) ||
        (power->affects & WHO_HOSTILE && !is_sheltered(tracer->world, power, at, when)))
        tracer->visit(tracer->context, at, release, when);
}

// What is nobody's has no side to spare.
static bool hits_any_side(const World *world, const Release *release) {
    return release->caster.side == SIDE_WILD || release_power(world, release)->affects & WHO_FRIENDLY;
}

static CellBlow blow_of(const World *world, const Release *release, Tick when) {
    const PowerDef *power = release_power(world, release);
    const StatBlock *caster = level_living(&world->level, release->caster.creature);
    CellBlow blow = cell_blow_by(release->caster.creature.generation);
    blow.spares = !hits_any_side(world, release);
    blow.flies = power->handler == HANDLER_MISSILE;
    blow.loose = !caster || caster->conjure.power != release->power || when < timeline_next_turn(caster);
    return blow;
}

static void mark_threat(void *context, Point at, const Release *release, Tick when) {
    World *world = context;
    bool by_friend = side_is_heros(release->caster.side);
    int index = level_cell_index(&world->level, at);
    Threat *threat = &world->cache.threats[index];
    if (!threat->by_foes && !threat->by_friends)
        VEC_PUSH(world->cache.threatened, index);
    if (by_friend)
        threat->by_friends = threat->by_friends ? int_min(threat->by_friends, when) : when;
    else
        cell_blows_add(threat->blows, &threat->by_foes, blow_of(world, release, when), when);
    threat->endangers_foes |=
        !by_friend && hits_any_side(world, release) && !point_equal(at, release->origin);
    if (world->cache.visible[index])
        level_touch(&world->level, at);
}

static void paint_area(const ThreatTracer *tracer, const Viewer *viewer, const Release *release, Point centre,
                       Tick when) {
    Plan area;
    area_fill(viewer, release, centre, &area);
    EACH (const PlanCell, cell, area.cells)
        paint(tracer, cell->at, release, when);
    EACH (const Point, cell, area.stroke)
        if (!area_has_cell(&area, *cell))
            paint(tracer, *cell, release, when);
    StruckCells beyond;
    second_strike_cells(viewer, release, centre, &beyond);
    EACH (const Point, cell, beyond)
        paint(tracer, *cell, release, when);
}

// `first_step_at` is when it reaches the next cell. The path is painted past whoever stands in it, since they
// may move.
static void paint_flight(const ThreatTracer *tracer, const Release *thrown, Flight flight,
                         Tick first_step_at) {
    const World *world = tracer->world;
    Viewer viewer = viewer_of(world, VIEW_TERRAIN);
    Release release = *thrown;
    const PowerDef *power = release_power(world, thrown);
    Tick when = first_step_at - power->flight;
    bool bursts_at_aim = power->radius && !power->pierces && !power->bounces;
    for (FlightTurn turn = FLIGHT_FLIES; !flight_is_over(turn);) {
        turn = flight_next(&viewer, &release, &flight);
        if (turn == FLIGHT_FLIES) {
            flight_advance(&viewer, &release, &flight);
            when += power->flight;
            if (power->pierces || power->flight_effects.count || !flight.course.returning)
                paint(tracer, flight.at, &release, when);
            if (bursts_at_aim && flight_is_at_aim(&viewer, &release, &flight))
                turn = FLIGHT_BURSTS;
        }
        if (turn == FLIGHT_BURSTS || turn == FLIGHT_STRIKES)
            paint_area(tracer, &viewer, &release, flight.at, int_max(1, when));
    }
}

static void paint_conjure(const ThreatTracer *tracer, const StatBlock *block) {
    const World *world = tracer->world;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Plan plan;
    Release release = planner_prepare(
        &viewer, &(PlanRequest){block, block->conjure.power, block->conjure.aim, .is_casting = true}, &plan);
    const PowerDef *power = release_power(world, &release);
    Tick when = timeline_next_turn(block);
    if (plan.refusal)
        return;
    if (power->handler == HANDLER_MISSILE)
        paint_flight(tracer, &release, flight_begin(&viewer, &release), when + power->flight);
    else
        paint_area(tracer, &viewer, &release, plan.aim,
                   when + (power->handler == HANDLER_TIMED ? power->fuse : 0));
}

// A timer is painted only for its last rounds, so that a vent leaves time to cross.
static bool is_about_to_burst(const World *world, const Hazard *hazard) {
    if (!hazard->def || hazard->due_at - world->clock > TIMER_WARNING_TICKS)
        return false;
    return content_hazard(world->content, hazard->def)->trigger == TRIGGER_TIMER &&
           hazard_is_apparent(world->content, hazard) &&
           terrain_damage_of(release_power(world, &hazard->release), &hazard->release.caster);
}

static bool is_painted(const World *world, const Hazard *hazard) {
    return hazard->form == HAZARD_MISSILE || hazard->form == HAZARD_FUSE || is_about_to_burst(world, hazard);
}

bool threats_foes_hazard(const World *world, const Hazard *hazard) {
    return is_painted(world, hazard) && !side_is_heros(hazard->release.caster.side);
}

bool threats_foe_is_conjuring(const World *world, const StatBlock *block) {
    return block->conjure.power && !side_is_heros(block->side) &&
           (perception_shows(world, block) || power_conjured(world, block)->affects & WHO_HOSTILE);
}

// It is painted where it will land, not where its caster stands now.
static void paint_carried_conjure(const ThreatTracer *tracer, const StatBlock *block) {
    StatBlock later;
    belts_foresee(tracer->world, block, timeline_next_turn(block), &later);
    paint_conjure(tracer, &later);
}

static void paint_wind_up(const ThreatTracer *tracer, const StatBlock *block) {
    if (block->conjure.power)
        (belts_bear(tracer->world, block) ? paint_carried_conjure : paint_conjure)(tracer, block);
}

void threats_trace(const ThreatTracer *tracer) {
    const World *world = tracer->world;
    EACH_CREATURE (block, &world->level)
        paint_wind_up(tracer, block);
    Viewer viewer = viewer_of(world, VIEW_ALL);
    EACH (const Hazard, hazard, world->level.hazards) {
        if (hazard->form == HAZARD_MISSILE)
            paint_flight(tracer, &hazard->release, flight_of(hazard), hazard->due_at);
        else if (is_painted(world, hazard))
            paint_area(tracer, &viewer, &hazard->release, hazard->at, hazard->due_at);
    }
}

void threats_repaint(World *world) {
    LevelCache *cache = &world->cache;
    EACH (const int, index, cache->threatened) {
        cache->threats[*index] = (Threat){0};
        if (cache->visible[*index])
            level_touch(&world->level, (Point){*index % world->level.width, *index / world->level.width});
    }
    cache->threatened.count = 0;
    cache->threats_stale = false;
    threats_trace(&(ThreatTracer){world, mark_threat, world});
}

typedef struct {
    const World *world;
    const StatBlock *by;
    Side side;
    Point at;
    bool is_covered;
} CoverSearch;

static void note_cover(void *context, Point at, const Release *release, Tick when) {
    (void)when;
    CoverSearch *search = context;
    search->is_covered |= point_equal(at, search->at) &&
                          (search->by || (sides_hostile(search->side, release->caster.side) &&
                                          release_power(search->world, release)->affects & WHO_HOSTILE));
}

// A wind-up may itself ask what is painted, as a counter does. It is told yes, or two would ask for ever.
bool threats_cover(const World *world, const StatBlock *by, Side side, Point at) {
    if (by && !by->conjure.power)
        return false;
    if (world->is_tracing)
        return true;
    World tracing = *world;
    tracing.is_tracing = true;
    CoverSearch search = {world, by, side, at};
    ThreatTracer tracer = {&tracing, note_cover, &search};
    if (by)
        paint_wind_up(&tracer, by);
    else
        threats_trace(&tracer);
    return search.is_covered;
}
