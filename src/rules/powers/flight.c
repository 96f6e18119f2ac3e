#include "rules/powers/flight.h"

#include "base/sight.h"
#include "rules/powers/mirrors.h"

enum { STRUCK_CELL = -1, LONGEST_WAY_HOME = 2 * MAX_RANGE };

// A missile aimed at the ground or a placeable stops there; others fly on if their target has moved.
static bool flies_on(const PowerDef *power, const Release *release) {
    return power->target == TARGET_DIRECTION ||
           (release->aim.target.generation && (power->target == TARGET_ENTITY || power->homing));
}

Flight flight_begin(const Viewer *viewer, const Release *release) {
    const PowerDef *power = release_power(viewer->world, release);
    Flight flight = {release->origin, 0, point_steps(release->origin, release->aim.cell)};
    if (flies_on(power, release) && flight.cells_left > 0)
        flight.cells_left =
            power->homing ? 2 * power->range
                          : area_steps_in_range(viewer, release->origin, release->aim.cell, power->range);
    return flight;
}

const StatBlock *flight_victim_at(const Viewer *viewer, const Release *release, Point at) {
    const StatBlock *met = area_victim_at(viewer, release, at);
    return met && stat_block_id(met) != release->caster.creature.generation ? met : NULL;
}

const StatBlock *flight_mirror_at(const Viewer *viewer, const Release *release, Point at) {
    if (release->indirect || release_power(viewer->world, release)->handler != HANDLER_MISSILE)
        return NULL;
    const StatBlock *block = viewer_creature_at(viewer, at);
    bool reflects = block && stat_block_is(block, STAT_REFLECT) &&
                    !world_def(viewer->world, block)->essential &&
                    !stat_block_is_intangible(viewer->world->content, block) &&
                    sides_hostile(block->side, release->caster.side);
    return reflects ? block : NULL;
}

static int next_step(const Flight *flight) {
    return flight->step + (flight->course.returning ? -1 : 1);
}

static Point next_cell(const Viewer *viewer, const Release *release, const Flight *flight) {
    return sight_line_cell(viewer->grid, release->origin, release->aim.cell, next_step(flight));
}

void flight_advance(const Viewer *viewer, const Release *release, Flight *flight) {
    flight->at = next_cell(viewer, release, flight);
    flight->step = next_step(flight);
    flight->cells_left--;
    flight->course.struck = 0;
}

// The Who bits of a missile's caster, who may be gone, in the eyes of a hazard's owner.
static unsigned relation_of_caster(const Caster *owner, const Caster *caster) {
    if (owner->creature.generation && owner->creature.generation == caster->creature.generation)
        return WHO_SELF;
    if (!sides_friendly(owner->side, caster->side))
        return WHO_HOSTILE;
    return WHO_FRIENDLY | (caster->side == SIDE_PARTY ? (unsigned)WHO_PARTY : 0U);
}

// The hazard there that would reflect or absorb the missile, or NULL.
static const Hazard *screen_at(const Viewer *viewer, const Release *release, Point at) {
    if (!grid_contains(viewer->grid, at))
        return NULL;
    EACH_HAZARD_AT (const Hazard, hazard, &viewer->world->level, at) {
        const HazardDef *def = content_hazard(viewer->world->content, hazard->def);
        if ((def->reflects || def->absorbs) && viewer_knows_hazard(viewer, hazard) &&
            relation_affected(def->affects, relation_of_caster(&hazard->release.caster, &release->caster)))
            return hazard;
    }
    return NULL;
}

static bool is_absorbed_at(const Viewer *viewer, const Release *release, Point at) {
    const Hazard *screen = screen_at(viewer, release, at);
    return screen && content_hazard(viewer->world->content, screen->def)->absorbs;
}

// Whose the missile becomes if that cell reflects or absorbs it; NULL if it does neither.
static const Caster *reflector_at(const Viewer *viewer, const Release *release, Point at) {
    static const Caster NOBODY = {.side = SIDE_WILD};
    const Content *content = viewer->world->content;
    if (!grid_contains(viewer->grid, at))
        return NULL;
    const Hazard *screen = screen_at(viewer, release, at);
    if (screen)
        return &screen->release.caster;
    Cell cell = viewer_cell(viewer, at);
    bool reflects =
        content_terrain(content, cell.ground)->reflects || content_terrain(content, cell.prop)->reflects;
    return reflects ? &NOBODY : NULL;
}

// It keeps its caster's numbers, and goes back the way that it came with its whole range.
static FlightTurn reflect(const Viewer *viewer, Release *release, Flight *flight, const Caster *owner) {
    Course course = flight->course;
    if (course.reflections == MAX_REFLECTIONS) {
        flight->cells_left = 0;
        return FLIGHT_IS_TRAPPED;
    }
    Point back = release->origin;
    if (point_equal(back, flight->at) && release_power(viewer->world, release)->target != TARGET_AREA)
        back = point_add(back, point_subtract(back, release->aim.cell));
    release->aim.target = release->caster.creature;
    release->aim.cell = back;
    release->origin = flight->at;
    release->indirect = true;
    release->caster.creature = owner->creature;
    release->caster.monster = owner->monster;
    release->caster.side = owner->side;
    *flight = flight_begin(viewer, release);
    flight->course = course;
    flight->course.reflections++;
    return FLIGHT_REFLECTS;
}

// It stays its caster's, and leaves the mirror with its whole range.
static FlightTurn glance_off(const Viewer *viewer, Release *release, Flight *flight, Glance glance) {
    if (flight->course.reflections == MAX_REFLECTIONS)
        return FLIGHT_FADES;
    Point through = point_add(flight->at, glance.way);
    int range = release_power(viewer->world, release)->range;
    release->origin = flight->at;
    release->aim.target = (CreatureHandle){0};
    release->aim.cell = through;
    release->mirror_gain = glance.gain;
    flight->step = 0;
    flight->cells_left = area_steps_in_range(viewer, flight->at, through, range);
    flight->course.reflections++;
    return FLIGHT_TURNS;
}

// One that was reflected has a new caster, and is indirect.
static bool has_glanced(const Release *release, const Flight *flight) {
    return flight->course.reflections && !release->indirect;
}

static bool meets_mirror(const Viewer *viewer, const Release *release, const Flight *flight, Glance *glance) {
    return flight->step > 0 && !flight->course.returning &&
           mirrors_glance(viewer, flight->at, point_subtract(release->aim.cell, release->origin), glance);
}

bool flight_is_at_aim(const Viewer *viewer, const Release *release, const Flight *flight) {
    Glance glance;
    return point_equal(flight->at, release->aim.cell) && !has_glanced(release, flight) &&
           !meets_mirror(viewer, release, flight, &glance);
}

// One that a mirror has turned can hit its own caster.
static const StatBlock *met_by(const Viewer *viewer, const Release *release, const Flight *flight) {
    return (has_glanced(release, flight) ? area_victim_at : flight_victim_at)(viewer, release, flight->at);
}

// A flat wall reverses the part of its motion that runs into the wall, and a corner reverses it all.
static FlightTurn bounce(const Viewer *viewer, Release *release, Flight *flight, Point wall) {
    Point at = flight->at;
    Point way = point_subtract(release->aim.cell, release->origin);
    bool across = wall.x != at.x && area_is_impassable(viewer, (Point){wall.x, at.y});
    bool along = wall.y != at.y && area_is_impassable(viewer, (Point){at.x, wall.y});
    way = (Point){across || !along ? -way.x : way.x, along || !across ? -way.y : way.y};
    release->origin = at;
    release->aim.target = (CreatureHandle){0};
    release->aim.cell = point_add(at, way);
    flight->step = 0;
    flight->course.bounces++;
    return FLIGHT_TURNS;
}

// It retraces its line while that leads to its thrower, and otherwise takes a new one. False if it has nobody
// to go to, or is there.
static bool find_way_home(const Viewer *viewer, Release *release, Flight *flight) {
    const StatBlock *thrower = level_living(&viewer->world->level, release->caster.creature);
    if (!thrower || point_equal(thrower->at, flight->at))
        return false;
    if (!point_equal(thrower->at, release->origin) || !flight->step) {
        release->origin = thrower->at;
        release->aim.cell = flight->at;
        flight->step = point_steps(thrower->at, flight->at);
    }
    return true;
}

static FlightTurn next_going_home(const Viewer *viewer, Release *release, Flight *flight) {
    if (flight->cells_left <= 0 || !find_way_home(viewer, release, flight))
        return FLIGHT_FADES;
    Point next = next_cell(viewer, release, flight);
    return area_is_wall(viewer, next) || reflector_at(viewer, release, next) ? FLIGHT_FADES : FLIGHT_FLIES;
}

// It can go no further outward. One that was reflected has lost its thrower.
static FlightTurn end_way_out(const Viewer *viewer, Release *release, Flight *flight) {
    const PowerDef *power = release_power(viewer->world, release);
    if (!power->returns || flight->course.reflections)
        return power->pierces ? FLIGHT_FADES : FLIGHT_BURSTS;
    if (!power->pierces && !flight->course.struck) {
        flight->course.struck = STRUCK_CELL;
        return FLIGHT_STRIKES;
    }
    if (!find_way_home(viewer, release, flight))
        return FLIGHT_FADES;
    flight->course.returning = true;
    flight->cells_left = LONGEST_WAY_HOME;
    return FLIGHT_TURNS;
}

static bool pierce(const Viewer *viewer, const StatBlock *met, Flight *flight) {
    ActorId struck = met ? stat_block_id(met) : STRUCK_CELL;
    bool is_new = met ? flight->course.struck != struck
                      : !flight->course.struck && viewer_is_placeable(viewer, flight->at);
    if (is_new)
        flight->course.struck = struck;
    return is_new;
}

FlightTurn flight_next(const Viewer *viewer, Release *release, Flight *flight) {
    const PowerDef *power = release_power(viewer->world, release);
    Glance glance;
    if (meets_mirror(viewer, release, flight, &glance))
        return glance_off(viewer, release, flight, glance);
    bool has_left = flight->step > 0 || flight_leg(flight);
    bool can_hit = has_left && (power->pierces || !flight->course.returning);
    const StatBlock *met = can_hit ? met_by(viewer, release, flight) : NULL;
    if (met && flight_mirror_at(viewer, release, flight->at))
        return FLIGHT_BURSTS; // the landing turns it back
    if (can_hit && power->pierces && pierce(viewer, met, flight))
        return FLIGHT_STRIKES;
    if (flight->course.returning)
        return next_going_home(viewer, release, flight);
    if ((met && !power->pierces) || flight->cells_left <= 0 ||
        point_equal(release->origin, release->aim.cell) ||
        (flight->step > 0 && area_is_wall(viewer, flight->at)))
        return end_way_out(viewer, release, flight);
    Point next = next_cell(viewer, release, flight);
    const Caster *reflector = reflector_at(viewer, release, next);
    if (reflector)
        return is_absorbed_at(viewer, release, next) ? FLIGHT_IS_ABSORBED
                                                     : reflect(viewer, release, flight, reflector);
    if (!area_is_impassable(viewer, next))
        return FLIGHT_FLIES;
    return flight->course.bounces < power->bounces ? bounce(viewer, release, flight, next)
                                                   : end_way_out(viewer, release, flight);
}

void flight_trace(const Viewer *viewer, const Release *release, Plan *plan) {
    const PowerDef *power = release_power(viewer->world, release);
    plan->path.count = plan->turns.count = 0;
    plan->centre = release->aim.cell;
    plan->flight_ticks = power->handler == HANDLER_TIMED ? power->fuse : 0;
    if (power->handler != HANDLER_MISSILE)
        return;
    Release flying = *release;
    Flight flight = flight_begin(viewer, release);
    bool has_landed = false;
    for (FlightTurn turn = FLIGHT_FLIES; !flight_is_over(turn);) {
        turn = flight_next(viewer, &flying, &flight);
        if (turn == FLIGHT_FLIES) {
            flight_advance(viewer, &flying, &flight);
            if (plan->path.count < PLAN_PATH)
                plan->path.items[plan->path.count++] = flight.at;
        } else if (turn == FLIGHT_TURNS || turn == FLIGHT_REFLECTS) {
            plan->turns.items[plan->turns.count++] = flight.at;
        } else if (!has_landed) {
            if (turn == FLIGHT_IS_ABSORBED && plan->turns.count < PLAN_TURNS) // so that no burst is shown
                plan->turns.items[plan->turns.count++] = flight.at;
            plan->centre = flight.at;
            plan->flight_ticks = plan->path.count * power->flight;
            has_landed = true;
        }
    }
}

// Adds the cells and victims of one landing that the plan lacks, as its user sees them.
static void add_landing(const Viewer *viewer, const Release *thrown, const Plan *landing, Plan *plan) {
    EACH (const PlanCell, cell, landing->cells)
        if (plan->cells.count < PLAN_CELLS && !area_has_cell(plan, cell->at))
            plan->cells.items[plan->cells.count++] = *cell;
    EACH (const Victim, victim, landing->victims) {
        bool is_new = plan->victims.count < PLAN_CELLS;
        EACH (const Victim, known, plan->victims)
            is_new &= known->actor != victim->actor;
        if (is_new)
            plan->victims.items[plan->victims.count++] =
                area_victim(thrown, viewer_creature_at(viewer, victim->at), victim->percent);
    }
}

static void fill_landings(const Viewer *viewer, const Release *release, Plan *plan) {
    Release flying = *release;
    Flight flight = flight_begin(viewer, release);
    Plan landing;
    plan->cells.count = plan->victims.count = 0;
    for (FlightTurn turn = FLIGHT_FLIES; !flight_is_over(turn);) {
        turn = flight_next(viewer, &flying, &flight);
        if (turn == FLIGHT_FLIES) {
            flight_advance(viewer, &flying, &flight);
        } else if ((turn == FLIGHT_STRIKES || turn == FLIGHT_BURSTS) &&
                   !flight_mirror_at(viewer, &flying, flight.at)) {
            area_fill(viewer, &flying, flight.at, &landing);
            add_landing(viewer, release, &landing, plan);
        }
    }
}

void flight_fill(const Viewer *viewer, const Release *release, Plan *plan) {
    const PowerDef *power = release_power(viewer->world, release);
    if (power->handler == HANDLER_MISSILE && (plan->turns.count || power->pierces))
        fill_landings(viewer, release, plan);
    else
        area_fill(viewer, release, plan->centre, plan);
}
