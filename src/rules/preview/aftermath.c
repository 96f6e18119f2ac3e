#include "rules/preview/aftermath.h"

#include "rules/moments.h"
#include "rules/powers/power_now.h"
#include "rules/powers/powers.h"
#include "rules/powers/second_strike.h"
#include "rules/preview/known_world.h"
#include "rules/preview/viewer.h"
#include "rules/timeline.h"

static void mark(Plan *plan, AftermathCell mark) {
    EACH (AftermathCell, cell, plan->aftermath) {
        if (point_equal(cell->at, mark.at)) {
            *cell = mark.reaction && !cell->reaction ? mark : *cell;
            return;
        }
    }
    if (plan->aftermath.count < PLAN_CELLS)
        plan->aftermath.items[plan->aftermath.count++] = mark;
}

// The plan shows its own cells and their reactions already.
static void drop_what_is_planned(Plan *plan) {
    EACH (const PlanCell, cell, plan->cells)
        for (int i = plan->aftermath.count - 1; i >= 0; i--)
            if (point_equal(plan->aftermath.items[i].at, cell->at) &&
                (cell->reaction || !plan->aftermath.items[i].reaction))
                REMOVE_AT(plan->aftermath, i);
}

static CreatureHandle handle_at(const World *scratch, Point at) {
    const StatBlock *block = level_creature_at(&scratch->level, at);
    return block ? block->self : (CreatureHandle){0};
}

static Release release_of(const World *scratch, const Plan *plan) {
    Aim aim = {handle_at(scratch, plan->aim), plan->aim, plan->has_second};
    if (plan->has_second) {
        aim.second_target = handle_at(scratch, plan->second_aim);
        aim.second_cell = plan->second_aim;
    }
    Release release = {caster_of(scratch->content, world_hero(scratch)), plan->power, plan->empowered,
                       .origin = plan->origin, .aim = aim};
    power_begun(scratch, world_hero(scratch), plan->power, plan->empowered, plan->origin, &release.form);
    return release;
}

// Only what the power sets going is to move, so fires that burn already are put out and the timeline emptied.
// The first round ends once the power has landed.
static World *stage(const World *world, const Plan *plan) {
    World *scratch = known_world_live(world, &PLAYERS_KNOWLEDGE, (Dice){LUCK_MOST, LUCK_LEAST});
    EACH (Hazard, hazard, scratch->level.hazards)
        if (hazard->def && content_hazard(world->content, hazard->def)->spreads)
            level_remove_hazard(&scratch->level, world->content, hazard);
    scratch->cache.schedule.count = 0;
    scratch->next_round_at = scratch->clock + plan->flight_ticks;
    timeline_begin_round(scratch);
    if (plan->walk.count)
        level_move_creature(&scratch->level, world_hero(scratch), plan->origin);
    return scratch;
}

static void run_until_still(World *scratch) {
    int noted = -1; // as the last round began
    while (!moments_are_spent(scratch)) {
        Moment moment = timeline_peek(scratch);
        if (moment.kind >= MOMENT_HERO) {
            schedule_pop(&scratch->cache.schedule);
            continue;
        }
        if (moment.kind == MOMENT_ROUND) {
            int reactions = 0;
            EACH (const CellOutcome, outcome, scratch->notes.cells)
                reactions += outcome->reaction != 0;
            if (reactions == noted || reactions > PLAN_CELLS)
                return;
            noted = reactions;
        }
        moments_pass(scratch, moment);
        moments_settle(scratch);
    }
}

void aftermath_trace(const World *world, Plan *plan) {
    plan->aftermath.count = 0;
    if (!plan->is_aimed || plan->dismisses)
        return;
    World *scratch = stage(world, plan);
    Release release = release_of(scratch, plan);
    Viewer viewer = viewer_of(scratch, VIEW_ALL);
    StruckCells beyond;
    second_strike_cells(&viewer, &release, plan->centre, &beyond);
    EACH (const Point, cell, beyond)
        mark(plan, (AftermathCell){*cell});
    Tick first_round = scratch->next_round_at;
    powers_let_go(scratch, world_hero(scratch), &release, plan->cost,
                  plan->empowered && !power_has_empowering_glyph(scratch, world_hero(scratch), plan->power));
    moments_settle(scratch);
    run_until_still(scratch);
    // Bursts of the ground's own making count; a hazard's regular pulse or a creature's aura does not.
    Tick last_reaction = -1;
    EACH (const CellOutcome, outcome, scratch->notes.cells) {
        last_reaction = outcome->reaction ? outcome->when : last_reaction;
        if (outcome->reaction || outcome->by_repeat || (outcome->by_blast && outcome->when == last_reaction))
            mark(plan, (AftermathCell){outcome->at, outcome->reaction, outcome->when >= first_round});
    }
    drop_what_is_planned(plan);
}
