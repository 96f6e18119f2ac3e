#include "rules/powers/planner.h"

#include "base/sight.h"
#include "content/defs/varying.h"
#include "rules/combat/guise.h"
#include "rules/combat/movement.h"
#include "rules/combat/stats.h"
#include "rules/map/route.h"
#include "rules/powers/costs.h"
#include "rules/powers/mirrors.h"
#include "rules/symbols.h"

#include <string.h>

enum { MOST_CONJURE_CUT = 90, MOST_CONJURE_STRETCH = 900 };

int planner_upkeep(const World *world, const StatBlock *user, const PowerDef *power) {
    return power->use == USE_SUSTAINED && user->side == SIDE_PARTY ? costs_base(world, user, &power->upkeep)
                                                                   : 0;
}

Tick planner_conjure_ticks(const World *world, const StatBlock *user, const PowerDef *power) {
    if (power->use == USE_INSTANT)
        return 0;
    int cut =
        user->stats[STAT_CONJURE_HASTE] + (power->school ? user->stats[stat_affinity(power->school)] : 0);
    int64_t ticks = stat_block_ticks(user, power_base_conjure(world, user, power->conjure));
    return (Tick)(ticks * (100 - int_clamp(cut, -MOST_CONJURE_STRETCH, MOST_CONJURE_CUT)) / 100);
}

bool planner_changes_grip(const World *world, const StatBlock *user, const PowerDef *power) {
    if (!user->weapon || power->auto_draw == DRAW_LEAVE)
        return false;
    return power->auto_draw == DRAW_WEAPON
               ? !user->drawn
               : user->drawn && content_item(world->content, user->weapon)->grip == GRIP_MELEE;
}

static Refusal check_possession(const World *world, const StatBlock *user, PowerRef power) {
    if (power && (power == known_powers_plain_attack(world, user) ||
                  power == known_powers_own_attack(world, user) || power == user->lent_power ||
                  known_powers_include(world, user, power) || known_powers_consumable(world, user, power)))
        return content_power(world->content, power)->use == USE_PASSIVE ? REFUSAL_PASSIVE : REFUSAL_NONE;
    if (known_powers_is_suspended(world, user, power))
        return REFUSAL_WRONG_FORM;
    return power && item_supplies_power(world->content, power) ? REFUSAL_NONE_LEFT : REFUSAL_UNKNOWN_POWER;
}

static Refusal check_payment(const StatBlock *user, const Plan *plan) {
    int owed[POOL_COUNT] = {0};
    owed[plan->pool] += plan->cost;
    owed[plan->upkeep_pool] += plan->upkeep;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        if (owed[pool] && user->pools[pool] - owed[pool] < (pool == POOL_HEALTH))
            return (Refusal)(REFUSAL_NO_HEALTH + (int)pool);
    return REFUSAL_NONE;
}

// A wind-up keeps the numbers that it was begun with, so that its preview and its telegraph stay true.
static const PowerDef *choose_form(const World *world, const PlanRequest *request, Plan *plan,
                                   PowerForm *form) {
    const Conjure *conjure = &request->user->conjure;
    plan->empowered = request->is_casting && conjure->repeats
                          ? conjure->empowered
                          : power_is_empowered(world, request->user, request->power, plan->origin);
    if (!request->is_casting || !power_form_is_of(&conjure->form, request->power, plan->empowered))
        return power_begun(world, request->user, request->power, plan->empowered, plan->origin, form);
    *form = conjure->form;
    return power_forms_get(world->cache.forms, world->content, form);
}

static bool has_needs_met(const World *world, const StatBlock *user, const PowerDef *power, const Plan *plan,
                          const StatBlock *target) {
    StatBlock room;
    Subjects subjects = symbols_from(world, user, plan->origin, &room);
    subjects.target = target;
    subjects.struck = &plan->aim;
    subjects.second = plan->has_second ? &plan->second_aim : NULL;
    return symbols_hold(&power->needs, &subjects);
}

// With a `target`, the formulas that read one are asked; without, the others.
static bool is_asked(const Formula *formula, const StatBlock *target) {
    return formula_given(formula) && formula_reads_aim(formula) == (target != NULL);
}

static bool is_forbidden(const World *world, const StatBlock *user, const Plan *plan,
                         const StatBlock *target) {
    EACH (const ActiveStatus, active, user->statuses) {
        const StatusDef *def = content_status(world->content, active->status);
        bool forbids = is_asked(&def->forbids, target);
        bool compels = is_asked(&def->compels, target);
        if (!forbids && !compels)
            continue;
        Release in_hand = {caster_of(world->content, user), plan->power, plan->empowered};
        Subjects subjects = symbols_about(world, user, target);
        subjects.in_hand = &in_hand;
        subjects.source = &active->source;
        if ((forbids && symbols_hold(&def->forbids, &subjects)) ||
            (compels && !symbols_hold(&def->compels, &subjects)))
            return true;
    }
    return false;
}

// Sets everything about a plan that does not depend on its aim.
static Refusal price(const World *world, const PlanRequest *request, const PowerDef *power, Plan *plan) {
    const StatBlock *user = request->user;
    bool repeats = request->is_casting && user->conjure.repeats;
    plan->range = power->range;
    plan->pool = power->cost.pool;
    plan->upkeep_pool = power->upkeep.pool;
    plan->dismisses = stat_block_find_sustained(user, request->power) >= 0;
    if (plan->dismisses)
        return REFUSAL_NONE;
    plan->cost = costs_of_power(world, user, power);
    plan->upkeep = planner_upkeep(world, user, power);
    plan->delay_ticks = int_max(1, stat_block_ticks(user, power->delay));
    if (!request->is_casting) {
        plan->draw_ticks = planner_changes_grip(world, user, power)
                               ? stat_block_ticks(user, world_rules(world)->draw_delay)
                               : 0;
        plan->conjure_ticks = planner_conjure_ticks(world, user, power);
    }
    Refusal refusal = check_possession(world, user, request->power);
    if (refusal)
        return refusal;
    if (!repeats && stat_block_cooldown_rounds(user, request->power, world->clock))
        return REFUSAL_COOLDOWN;
    if (power->kind == POWER_SPELL && stat_block_is(user, STAT_SILENCED))
        return REFUSAL_SILENCED;
    if (is_forbidden(world, user, plan, NULL))
        return REFUSAL_FORBIDDEN;
    if (movement_is_held_from(world, user, power))
        return REFUSAL_ROOTED;
    if (formula_given(&power->needs) && !power->needs_aim && !has_needs_met(world, user, power, plan, NULL))
        return REFUSAL_NEEDS;
    return power->sigil_only && !plan->empowered ? REFUSAL_NEEDS_SIGIL : check_payment(user, plan);
}

static void clear_plan(Plan *plan, const PlanRequest *request) {
    memset(plan, 0, offsetof(Plan, walk));
    plan->walk.count = plan->path.count = plan->cells.count = plan->aftermath.count = 0;
    plan->victims.count = plan->bystanders.count = plan->stroke.count = 0;
    plan->power = request->power;
    plan->origin = plan->aim = plan->centre = request->user->at;
}

Refusal planner_readiness(const World *world, const StatBlock *user, PowerRef power, const PowerDef *now) {
    PlanRequest request = {user, power};
    Plan plan;
    clear_plan(&plan, &request);
    plan.empowered = power_is_empowered(world, user, power, user->at);
    return price(world, &request, now, &plan);
}

static const StatBlock *discerned_at(const Viewer *viewer, const StatBlock *user, Point at) {
    const StatBlock *block = viewer_creature_at(viewer, at);
    return block && perception_discerns(user, block) ? block : NULL;
}

static bool is_of_type(const Viewer *viewer, const StatBlock *user, unsigned target_type, Point at) {
    const StatBlock *block = discerned_at(viewer, user, at);
    unsigned relation = block ? relation_to(user->self, user->side, block) : 0U;
    if (block && block != user && stat_block_is_berserk(viewer->world->content, user))
        relation |= WHO_HOSTILE;
    return target_type & (relation | WHO_GROUND) ||
           (target_type & WHO_PLACEABLE && viewer_is_placeable(viewer, at));
}

bool planner_qualifies(const Viewer *viewer, const StatBlock *user, const PowerDef *power, Point at) {
    if (power->use != USE_SUSTAINED)
        return is_of_type(viewer, user, power->target_type, at) || mirrors_take_aim(viewer, power, at);
    return is_of_type(viewer, user, WHO_SELF | WHO_PARTY, at) &&
           is_of_type(viewer, user, power->target_type & ~(unsigned)(WHO_GROUND | WHO_PLACEABLE), at);
}

static bool is_in_line(const PowerDef *power, Point from, Point at) {
    return aim_lines_allow(power->aim_lines, point_subtract(at, from));
}

static Refusal why_out_of_reach(const PowerDef *power, Point from, Point at) {
    if (point_steps(from, at) < power->min_range)
        return REFUSAL_TOO_CLOSE;
    return is_in_line(power, from, at) ? REFUSAL_OUT_OF_RANGE : REFUSAL_NOT_IN_LINE;
}

bool planner_reaches(const Viewer *viewer, const PowerDef *power, Point from, Point at) {
    return point_within(from, at, power->range) && point_steps(from, at) >= power->min_range &&
           is_in_line(power, from, at) &&
           (power->through_walls ? !grid_has(viewer->grid, at, CELL_UNKNOWN)
                                 : sight_clear(viewer->grid, from, at));
}

static bool walk_into_range(const Viewer *viewer, const PowerDef *power, const StatBlock *hero, Plan *plan) {
    int steps = stat_block_is(hero, STAT_ROOTED)
                    ? 0
                    : route_find(viewer->world, plan->aim, plan->walk.items, PLAN_WALK);
    for (int i = 0; i < steps && !point_equal(plan->walk.items[i], plan->aim); i++) {
        if (planner_reaches(viewer, power, plan->walk.items[i], plan->aim)) {
            plan->walk.count = i + 1;
            plan->walk_ticks = plan->walk.count * stats_step_ticks(hero->stats, STEP_DELAY);
            plan->origin = plan->walk.items[i];
            return true;
        }
    }
    return false;
}

// An area that was following a creature falls back on the ground where it first was.
static const StatBlock *followed_target(const Viewer *viewer, const PlanRequest *request,
                                        const PowerDef *power) {
    const StatBlock *target = level_living(&viewer->world->level, request->aim.target);
    if (!target || !perception_discerns(request->user, target) ||
        !perception_sees(viewer->world, request->user, target->at))
        return NULL;
    bool slipped_away = request->is_casting && power->target == TARGET_AREA &&
                        !planner_reaches(viewer, power, request->user->at, target->at);
    return slipped_away ? NULL : target;
}

static Refusal check_target(const World *world, const StatBlock *user, const PowerDef *power,
                            const Plan *plan, const StatBlock *target) {
    if (!target)
        return REFUSAL_NONE;
    if (user->guise.has_side && guise_protects(world, user, target))
        return REFUSAL_CHARMED;
    if (power->target == TARGET_ENTITY && !power_has_area(power) && sides_hostile(user->side, target->side) &&
        stat_block_is_untargetable(world->content, target))
        return REFUSAL_BAD_TARGET;
    return is_forbidden(world, user, plan, target) ? REFUSAL_FORBIDDEN : REFUSAL_NONE;
}

static Refusal take_aim(const Viewer *viewer, const PlanRequest *request, const PowerDef *power, Plan *plan) {
    const World *world = viewer->world;
    const StatBlock *user = request->user;
    if (!power_is_aimed(power))
        return REFUSAL_NONE;
    const StatBlock *target = followed_target(viewer, request, power);
    Point aim = target ? target->at : request->aim.cell;
    if (!level_contains(&world->level, aim) ||
        (power->target == TARGET_ENTITY && request->aim.target.generation && !target))
        return REFUSAL_NO_TARGET;
    plan->aim = plan->centre = aim;
    if (power->target == TARGET_DIRECTION)
        return point_equal(aim, user->at)         ? REFUSAL_NO_TARGET
               : is_in_line(power, user->at, aim) ? REFUSAL_NONE
                                                  : REFUSAL_NOT_IN_LINE;
    if (power->through_walls ? grid_has(viewer->grid, aim, CELL_UNKNOWN) : !perception_sees(world, user, aim))
        return REFUSAL_UNSEEN;
    bool is_turned = request->is_casting && user->conjure.turned;
    if (!is_turned && !planner_qualifies(viewer, user, power, aim))
        return discerned_at(viewer, user, aim) ? REFUSAL_BAD_TARGET : REFUSAL_NO_TARGET;
    Refusal refusal = check_target(world, user, power, plan, discerned_at(viewer, user, aim));
    if (refusal)
        return refusal;
    if (power->needs_room && !viewer_is_free(viewer, aim))
        return REFUSAL_NO_ROOM;
    // An attack on the ground stays there, however far its caster has since been driven.
    bool stays = request->is_casting && !target && !user->conjure.repeats && power->target == TARGET_AREA;
    bool in_range = planner_reaches(viewer, power, user->at, aim) ||
                    (stays && sight_clear(viewer->grid, user->at, aim)) ||
                    (request->may_walk && walk_into_range(viewer, power, user, plan));
    return in_range ? REFUSAL_NONE : why_out_of_reach(power, user->at, aim);
}

// A second aim in a direction is the last cell that way which is in range and short of anything solid.
static Point end_of_direction(const Viewer *viewer, Point from, Point through, int range) {
    Point end = from;
    for (int step = 1; !point_equal(from, through); step++) {
        Point at = sight_line_cell(viewer->grid, from, through, step);
        if (!grid_contains(viewer->grid, at) || grid_has(viewer->grid, at, CELL_SOLID) ||
            !point_within(from, at, range))
            break;
        end = at;
    }
    return end;
}

static Refusal take_second_aim(const Viewer *viewer, const PlanRequest *request, const PowerDef *power,
                               Plan *plan) {
    const SecondAimDef *second = &power->second;
    const StatBlock *user = request->user;
    plan->awaits_second = !request->aim.has_second;
    if (plan->awaits_second)
        return REFUSAL_NONE;
    const StatBlock *target = level_living(&viewer->world->level, request->aim.second_target);
    bool follows = second->target == SECOND_ENTITY && request->aim.second_target.generation;
    Point from = plan_second_origin(plan, power);
    Point at = follows && target ? target->at : request->aim.second_cell;
    if (!level_contains(&viewer->world->level, at) || (follows && !target))
        return REFUSAL_NO_TARGET;
    bool is_direction = second->target == SECOND_DIRECTION;
    plan->has_second = true;
    plan->second_aim = at = is_direction ? end_of_direction(viewer, from, at, second->range) : at;
    bool may_be_dot = power->stroke.hazard; // as a stroke across a corridor is
    if ((point_equal(at, plan->aim) && !may_be_dot) || (is_direction && point_equal(at, from)))
        return REFUSAL_NO_TARGET;
    if (!is_direction && !perception_sees(viewer->world, user, at))
        return REFUSAL_UNSEEN;
    if (!is_direction && !is_of_type(viewer, user, second->target_type, at))
        return discerned_at(viewer, user, at) ? REFUSAL_BAD_TARGET : REFUSAL_NO_TARGET;
    if (second->needs_room && !viewer_is_free(viewer, at))
        return REFUSAL_NO_ROOM;
    bool in_range =
        is_direction || (point_within(from, at, second->range) && sight_clear(viewer->grid, from, at));
    return in_range ? REFUSAL_NONE : REFUSAL_OUT_OF_RANGE;
}

static CreatureHandle handle_at(const Viewer *viewer, const StatBlock *user, Point at) {
    const StatBlock *block = discerned_at(viewer, user, at);
    return block ? block->self : (CreatureHandle){0};
}

static Aim aim_of_plan(const Viewer *viewer, const StatBlock *user, const PowerDef *power, const Plan *plan) {
    Aim aim = {handle_at(viewer, user, plan->aim), plan->aim, plan->has_second,
               .second_cell = plan->second_aim};
    if (plan->has_second && power->second.target == SECOND_ENTITY)
        aim.second_target = handle_at(viewer, user, plan->second_aim);
    return aim;
}

Release planner_prepare(const Viewer *viewer, const PlanRequest *request, Plan *plan) {
    const World *world = viewer->world;
    clear_plan(plan, request);
    PowerForm form;
    const PowerDef *power = choose_form(world, request, plan, &form);
    plan->refusal = price(world, request, power, plan);
    Refusal aim_refusal = plan->dismisses ? REFUSAL_NONE : take_aim(viewer, request, power, plan);
    if (plan->walk.count) { // the walk may end on a sigil, or leave one
        power = choose_form(world, request, plan, &form);
        plan->refusal = price(world, request, power, plan);
    }
    if (power->second.target && !aim_refusal && !plan->dismisses)
        aim_refusal = take_second_aim(viewer, request, power, plan);
    if (!plan->refusal)
        plan->refusal = aim_refusal;
    plan->is_aimed = !aim_refusal;
    bool is_unsettled =
        plan->awaits_second && formula_reads_marks(&power->needs); // they may go by the second aim
    if (power->needs_aim && !is_unsettled && !plan->refusal && !plan->dismisses &&
        !has_needs_met(world, request->user, power, plan, discerned_at(viewer, request->user, plan->aim)))
        plan->refusal = REFUSAL_NEEDS;
    return (Release){caster_of(world->content, request->user),
                     request->power,
                     plan->empowered,
                     .origin = plan->origin,
                     .form = form,
                     .aim = aim_of_plan(viewer, request->user, power, plan)};
}
