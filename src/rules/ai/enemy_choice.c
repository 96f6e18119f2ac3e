#include "rules/ai/enemy_choice.h"

#include "content/defs/effect_type.h"
#include "rules/combat/stats.h"
#include "rules/powers/aim_options.h"
#include "rules/powers/mirrors.h"
#include "rules/powers/steering.h"
#include "rules/powers/stroke_aims.h"
#include "rules/preview/forecast.h"
#include "rules/symbols.h"

// In points of damage.
enum { STATUS_WORTH = 5, INTERRUPT_WORTH = 10, SIDE_EFFECT_WORTH = 5, FRIENDLY_FIRE_WEIGHT = 2 };

static int worth_of_victim(const World *world, const PowerDef *power, const Victim *victim) {
    int harm = (victim->damage.low + victim->damage.high) / 2 + victim->interrupts * INTERRUPT_WORTH;
    int help = (victim->healing.low + victim->healing.high) / 2;
    if (victim->gains.count)
        *(content_status(world->content, victim->gains.items[0])->harmful ? &harm : &help) += STATUS_WORTH;
    if (victim->relation == WHO_HOSTILE) // what a foe's own hooks make of a blow is no reason to hold it
        return int_divide_up((harm + 1) * victim->hit_chance, 100) -
               (harm || effects_have_fact(power->effects, FACT_HARMS) ? 0 : help);
    return help - FRIENDLY_FIRE_WEIGHT * harm;
}

// Damage that thorns or reflection send back is not counted, or either would stop a monster attacking at all.
// Nor is what the monster's own hooks do to it, such as bursting as it casts.
static bool is_backlash(const PowerDef *power, const Plan *plan, const Victim *victim) {
    if (victim->relation != WHO_SELF || victim->healing.high > 0)
        return false;
    if (!(power->affects & WHO_SELF))
        return true;
    EACH (const PlanCell, cell, plan->cells)
        if (point_equal(cell->at, victim->at))
            return false;
    return true;
}

// Of a remedy whose work a preview does not show, such as a cure.
static int relief_of(const World *world, const Effect *effect, const StatBlock *self, const Plan *plan) {
    int relief = 0;
    EACH (const Victim, victim, plan->victims) {
        const StatBlock *block = effect->to == TO_SELF ? self : level_creature_at(&world->level, victim->at);
        if (block && sides_friendly(self->side, block->side) &&
            effect->type->is_needed(world->content, effect, block))
            relief += STATUS_WORTH;
    }
    return relief;
}

// The worth of a power's effects, and of those of every power that it sets off.
static int worth_of_effects(const World *world, const StatBlock *self, const Plan *plan) {
    const PowerDef *power = power_as(world, self, plan->power, plan->empowered);
    bool fences_in = power->shape == SHAPE_RING && power->target == TARGET_AREA;
    bool has_side_effects = fences_in || power->use == USE_SUSTAINED;
    int relief = 0;
    VEC(PowerRef) others = {0};
    for (int next = 0; power; next++) {
        EACH (const Effect, effect, power->effects) {
            has_side_effects |= effect->type->monster_worth == WANTED_ALWAYS;
            if (effect->type->monster_worth == WANTED_IF_NEEDED)
                relief += relief_of(world, effect, self, plan);
            if (effect->kind == EFFECT_POWER && !REFS_INCLUDE(others, effect->ref))
                VEC_PUSH(others, effect->ref);
        }
        power = next < others.count ? content_power(world->content, others.items[next]) : NULL;
    }
    VEC_FREE(others);
    return relief + has_side_effects * SIDE_EFFECT_WORTH;
}

typedef struct {
    Viewer viewer;
    const StatBlock *self;
    Choice best;
    int best_worth;
} Search;

// Only a single-target power follows its target. An area is aimed at the cell, so that its victim can step
// out.
static Aim aim_at(const PowerDef *power, const StatBlock *target) {
    return (Aim){power->target == TARGET_ENTITY || power->homing ? target->self : (CreatureHandle){0},
                 target->at};
}

// Its guards give no thought to a stake that is to be stopped, so their blows can be drawn onto it.
static bool is_ritual(const World *world, const Victim *victim) {
    const StatBlock *block = level_creature_at(&world->level, victim->at);
    return block && victim->relation == WHO_FRIENDLY && world_def(world, block)->stake == STAKE_STOP;
}

static void weigh(Search *search, const PlanRequest *request, const PowerDef *power) {
    const World *world = search->viewer.world;
    Plan plan;
    forecast_plan(&search->viewer, request, &plan);
    if (plan.refusal || plan.dismisses || plan.awaits_second)
        return;
    int worth = worth_of_effects(world, search->self, &plan);
    bool is_heedless = stat_block_body(world->content, search->self)->heedless;
    EACH (const Victim, victim, plan.victims) {
        int change = is_backlash(power, &plan, victim) || is_ritual(world, victim)
                         ? 0
                         : worth_of_victim(world, power, victim);
        worth += is_heedless && victim->relation == WHO_FRIENDLY ? int_max(0, change) : change;
    }
    worth += plan.stroke.count && !plan.cells.count ? SIDE_EFFECT_WORTH : 0;
    if (worth > search->best_worth) {
        search->best = (Choice){request->power, request->aim};
        search->best_worth = worth;
    }
}

static void weigh_options(Search *search, PlanRequest request, const PowerDef *power) {
    AimOptions options = aim_options_from(&search->viewer, &request, power);
    EACH (const Aim, aim, options) {
        request.aim = *aim;
        weigh(search, &request, power);
    }
}

// The first of two aims may be at anyone in range, such as a friend to be thrown at the foe.
static void weigh_first_aims(Search *search, PowerRef ref, const PowerDef *power) {
    AimOptions firsts = aim_options_creatures(&search->viewer, search->self, search->self->at, power->range);
    EACH (const Aim, first, firsts) {
        const StatBlock *target = level_creature(&search->viewer.world->level, first->target);
        Aim aim = aim_at(power, target);
        if (!power->needs_room || viewer_find_room(&search->viewer, target->at, search->self->at, &aim.cell))
            weigh_options(search, (PlanRequest){search->self, ref, aim}, power);
    }
}

static void weigh_best_stroke(Search *search, PlanRequest request, const PowerDef *power) {
    StrokeAims strokes = stroke_aims_find(&search->viewer, &request, false);
    request.aim = strokes.items[0].aim;
    if (strokes.count)
        weigh(search, &request, power);
}

// `target` is what the power's `when` is asked about.
static void consider_aim(Search *search, PowerRef ref, const StatBlock *target, Aim aim) {
    const World *world = search->viewer.world;
    const PowerDef *power = power_now(world, search->self, ref);
    Subjects subjects = symbols_about(world, search->self, target);
    if (!symbols_hold(&power->when, &subjects))
        return;
    PlanRequest request = {search->self, ref, aim};
    if (power->stroke.hazard && power_is_aimed(power))
        weigh_best_stroke(search, request, power);
    else if (power->second.target && point_equal(aim.cell, target->at))
        weigh_first_aims(search, ref, power);
    else if (aim_options_vary(power))
        weigh_options(search, request, power);
    else
        weigh(search, &request, power);
}

static void consider(Search *search, PowerRef ref, const StatBlock *target) {
    const PowerDef *power = content_power(search->viewer.world->content, ref);
    consider_aim(search, ref, target, aim_at(power, target));
    BankAims banks = mirrors_bank_aims(&search->viewer, power, search->self->at, target->at);
    EACH (const Point, mirror, banks)
        consider_aim(search, ref, target, (Aim){.cell = *mirror});
}

// Only those that bring the foe within the power's radius.
static void consider_placeables(Search *search, PowerRef ref, const StatBlock *foe) {
    const World *world = search->viewer.world;
    int radius = content_power(world->content, ref)->radius;
    Rect around = level_around(&world->level, foe->at, radius);
    EACH_POINT (at, around)
        if (point_within(at, foe->at, radius) && viewer_is_placeable(&search->viewer, at))
            consider_aim(search, ref, foe, (Aim){.cell = at});
}

// A mark that needs a free cell is aimed beside the foe, on the near side.
static void consider_beside(Search *search, PowerRef ref, const StatBlock *foe) {
    Point room;
    if (viewer_find_room(&search->viewer, foe->at, search->self->at, &room))
        consider_aim(search, ref, foe, (Aim){.cell = room});
}

static void consider_friends(Search *search, PowerRef ref) {
    const Level *level = &search->viewer.world->level;
    Rect reach =
        level_around(level, search->self->at, power_now(search->viewer.world, search->self, ref)->range);
    EACH_POINT (at, reach) {
        const StatBlock *other = level_creature_at(level, at);
        if (other && sides_friendly(search->self->side, other->side))
            consider(search, ref, other);
    }
}

// Spares the cost of a plan for what plainly cannot work.
static bool is_worth_planning(const World *world, const StatBlock *self, PowerRef ref, const StatBlock *foe) {
    const PowerDef *power = power_now(world, self, ref);
    bool is_for_foes = power_is_aimed(power) && power->target_type & WHO_HOSTILE && !power->second.target;
    return power->use != USE_PASSIVE && !stat_block_cooldown_rounds(self, ref, world->clock) &&
           (!is_for_foes || point_within(self->at, foe->at, power->range));
}

Choice enemy_choose_attack(const World *world, const StatBlock *self, const StatBlock *foe) {
    Search search = {viewer_of(world, VIEW_ALL), self};
    PowerRef attack = known_powers_plain_attack(world, self);
    if (is_worth_planning(world, self, attack, foe))
        consider(&search, attack, foe);
    return search.best;
}

Choice enemy_choose(const World *world, const StatBlock *self, const StatBlock *foe) {
    Search search = {viewer_of(world, VIEW_ALL), self};
    PowerRef attack = known_powers_plain_attack(world, self);
    PowerList powers;
    known_powers_usable(world, self, &powers);
    EACH (const PowerRef, ref, powers) {
        const PowerDef *power = power_now(world, self, *ref);
        if (*ref == attack || !is_worth_planning(world, self, *ref, foe))
            continue;
        if (power->target_type == WHO_PLACEABLE)
            consider_placeables(&search, *ref, foe);
        else if (power->needs_room && effects_priced_as(power->effects, WORTH_MARK))
            consider_beside(&search, *ref, foe);
        else if (power->target == TARGET_ENTITY && !(power->target_type & WHO_HOSTILE) &&
                 !power->second.target)
            consider_friends(&search, *ref);
        else
            consider(&search, *ref, foe);
    }
    return search.best.power ? search.best : enemy_choose_attack(world, self, foe);
}

// If no turn would do any good yet, it turns toward the nearest foe.
void enemy_steer(World *world, StatBlock *self) {
    if (!steering_is_possible(world, self))
        return;
    Search search = {viewer_of(world, VIEW_ALL), self};
    const PowerDef *power = power_conjured(world, self);
    AimOptions options = aim_options_creatures(&search.viewer, self, self->at, MAX_RANGE);
    EACH (const Aim, aim, options) {
        PlanRequest request = steering_request(&search.viewer, self, *aim);
        weigh(&search, &request, power);
    }
    if (search.best.power)
        steering_turn(world, VIEW_ALL, self, search.best.aim);
    else if (options.count &&
             sides_hostile(self->side, level_creature(&world->level, options.items[0].target)->side))
        steering_turn(world, VIEW_ALL, self, options.items[0]);
}
