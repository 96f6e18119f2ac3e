#include "rules/preview/aftermath.h"

#include "rules/map/terrain.h"
#include "rules/powers/area.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/second_strike.h"

// Damage that reaches a cell.
typedef struct {
    Point at;
    DamageSet damage;
    bool spreading; // from a hazard next door, so it sets off only the reactions that spread
    bool later;
} Touch;

typedef struct {
    const Viewer *viewer;
    Caster caster;
    Plan *plan;
    VEC(Touch) touches;
    uint8_t *spent; // a byte a cell: whether it has reacted
} Trace;

static void mark(const Trace *trace, AftermathCell mark) {
    Plan *plan = trace->plan;
    EACH (AftermathCell, cell, plan->aftermath) {
        if (point_equal(cell->at, mark.at)) {
            *cell = mark.reaction ? mark : *cell;
            return;
        }
    }
    if (plan->aftermath.count < PLAN_CELLS)
        plan->aftermath.items[plan->aftermath.count++] = mark;
}

static void spread_from(Trace *trace, HazardRef hazard, Point from) {
    const World *world = trace->viewer->world;
    DamageSet damage = damage_set_of(content_hazard(world->content, hazard)->spreads);
    Rect around = level_around(&world->level, from, 1);
    EACH_POINT (at, around)
        if (damage)
            VEC_PUSH(trace->touches, (Touch){at, damage, true, true});
}

static void strike_cell(Trace *trace, const PowerDef *power, Point at, bool later) {
    const World *world = trace->viewer->world;
    VEC_PUSH(trace->touches, (Touch){at, terrain_damage_of(power, &trace->caster), false, later});
    EACH (const Effect, effect, power->effects)
        if (effect->kind == EFFECT_SPAWN && effect->ref_kind == KIND_HAZARD && effect->to != TO_SELF &&
            hazard_manager_can_place(world, effect->ref, at))
            spread_from(trace, effect->ref, at);
}

static void blast(Trace *trace, PowerRef power, Touch touch) {
    Release release = release_in_place(&trace->caster, power, touch.at);
    Plan area;
    area_fill(trace->viewer, &release, touch.at, &area);
    EACH (const PlanCell, cell, area.cells) {
        mark(trace, (AftermathCell){cell->at, 0, touch.later});
        strike_cell(trace, release_power(trace->viewer->world, &release), cell->at, touch.later);
    }
}

static void react(Trace *trace, Touch touch) {
    const World *world = trace->viewer->world;
    uint8_t *spent = &trace->spent[level_cell_index(&world->level, touch.at)];
    if (*spent)
        return;
    for (ReactionRef ref = 0; (ref = terrain_next_reaction(trace->viewer, touch.at, touch.damage, ref));) {
        const ReactionDef *reaction = content_reaction(world->content, ref);
        if (touch.spreading && !reaction->spreads)
            continue;
        if (!*spent || reaction->power)
            mark(trace, (AftermathCell){touch.at, ref, touch.later});
        *spent = true;
        spread_from(trace, reaction->spawn, touch.at);
        if (reaction->power)
            blast(trace, reaction->power, touch);
    }
}

// What goes off with the cast goes first.
static void run_touches(Trace *trace, bool later) {
    for (int i = 0; i < trace->touches.count; i++)
        if (later || !trace->touches.items[i].later)
            react(trace, trace->touches.items[i]);
}

// The plan shows its own cells and their reactions already.
static void drop_what_is_planned(Plan *plan) {
    EACH (const PlanCell, cell, plan->cells)
        for (int i = plan->aftermath.count - 1; i >= 0; i--)
            if (point_equal(plan->aftermath.items[i].at, cell->at) &&
                (cell->reaction || !plan->aftermath.items[i].reaction))
                REMOVE_AT(plan->aftermath, i);
}

static void mark_second_strike(const Trace *trace) {
    const Plan *plan = trace->plan;
    Release release = {trace->caster, plan->power, plan->empowered, .origin = plan->origin,
                       .aim = {.cell = plan->aim,
                               .has_second = plan->has_second && plan->is_aimed,
                               .second_cell = plan->second_aim}};
    StruckCells cells;
    second_strike_cells(trace->viewer, &release, plan->centre, &cells);
    EACH (const Point, cell, cells)
        mark(trace, (AftermathCell){*cell});
}

void aftermath_trace(const Viewer *viewer, const StatBlock *user, Plan *plan) {
    const World *world = viewer->world;
    Trace trace = {viewer, caster_of(world->content, user), plan,
                   .spent = memory_alloc(world->level.width * world->level.height, 1)};
    plan->aftermath.count = 0;
    EACH (const PlanCell, cell, plan->cells)
        strike_cell(&trace, power_as(world, user, plan->power, plan->empowered), cell->at, false);
    mark_second_strike(&trace);
    run_touches(&trace, false);
    run_touches(&trace, true);
    drop_what_is_planned(plan);
    VEC_FREE(trace.touches);
    free(trace.spent);
}
