#include "rules/powers/picking.h"

#include "rules/powers/power_now.h"
#include "rules/symbols.h"

static Subjects subjects_of(const World *world, const Release *release, const StatBlock *target) {
    return (Subjects){world,
                      level_creature(&world->level, release->caster.creature),
                      target,
                      &release->caster,
                      target ? target->at : release->origin,
                      release->amount,
                      .in_hand = release};
}

bool picking_allows(const World *world, const Release *release, const StatBlock *block, int index) {
    const Formula *only = &release_power(world, release)->only;
    if (!formula_given(only))
        return true;
    Subjects subjects = subjects_of(world, release, block);
    Tally tally = {index, .victims = 1};
    subjects.tally = &tally;
    return symbols_hold(only, &subjects);
}

static int value_at(const World *world, const Release *release, const Formula *formula,
                    const StatBlock *block, Point at, int index) {
    Subjects subjects = subjects_of(world, release, block);
    Tally tally = {index, .victims = 1};
    subjects.tally = &tally;
    subjects.cell = at;
    subjects.struck = &at;
    return symbols_value(formula, &subjects);
}

bool picking_finds_thing(const Viewer *viewer, const Release *release, Point at, int index) {
    const PowerDef *power = release_power(viewer->world, release);
    return power_seeks_placeables(power) && viewer_is_placeable(viewer, at) &&
           (!formula_given(&power->only) || value_at(viewer->world, release, &power->only, NULL, at, index));
}

int64_t picking_rank(const World *world, const Release *release, const StatBlock *block, Point at, Point from,
                     int index) {
    enum { FINE = 1 << 20 }; // more than any squared distance
    const PowerDef *power = release_power(world, release);
    int64_t distance = point_distance_squared(from, at);
    if (formula_given(&power->best))
        return -(int64_t)value_at(world, release, &power->best, block, at, index) * FINE + distance;
    int64_t health = block ? block->pools[POOL_HEALTH] : 0;
    const int64_t keys[PICK_RANDOM_FREE_CELL + 1] = {
        [PICK_FURTHEST] = -distance,
        [PICK_WEAKEST] = health,
        [PICK_STRONGEST] = -health,
        [PICK_MOST_HURT] = block ? health * FINE / int_max(1, stat_block_max(block, POOL_HEALTH)) : 0};
    return keys[power->pick_by] * FINE + distance;
}

static int count_of(const World *world, const Release *release, int most) {
    Subjects subjects = subjects_of(world, release, NULL);
    return int_clamp(symbols_value(&release_power(world, release)->picks, &subjects), 0, most);
}

static void swap(Victim *a, Victim *b) {
    Victim held = *a;
    *a = *b;
    *b = held;
}

bool picking_has_victim_at(const Plan *plan, Point at) {
    EACH (const Victim, victim, plan->victims)
        if (point_equal(victim->at, at))
            return true;
    return false;
}

static void keep_victims_of_cells(Plan *plan) {
    int kept = 0;
    EACH (const Victim, victim, plan->victims)
        EACH (const PlanCell, cell, plan->cells)
            if (point_equal(cell->at, victim->at)) {
                plan->victims.items[kept++] = *victim;
                break;
            }
    plan->victims.count = kept;
}

// Where placeable things compete with creatures, it is their cells that are ranked.
static void choose_things(const Viewer *viewer, const Release *release, Plan *plan) {
    const World *world = viewer->world;
    int64_t ranks[PLAN_CELLS];
    int kept = 0;
    for (int i = 0; i < plan->cells.count; i++) {
        PlanCell cell = plan->cells.items[i];
        const StatBlock *block =
            picking_has_victim_at(plan, cell.at) ? viewer_creature_at(viewer, cell.at) : NULL;
        if (!block && !picking_finds_thing(viewer, release, cell.at, 0))
            continue;
        int64_t rank = picking_rank(world, release, block, cell.at, plan->centre, 0);
        int place = kept++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            plan->cells.items[place] = plan->cells.items[place - 1];
        }
        ranks[place] = rank;
        plan->cells.items[place] = cell;
    }
    plan->cells.count =
        release_power(world, release)->pick_by == PICK_RANDOM ? kept : count_of(world, release, kept);
    keep_victims_of_cells(plan);
}

void picking_choose(const Viewer *viewer, const Release *release, Plan *plan) {
    const World *world = viewer->world;
    const PowerDef *power = release_power(world, release);
    if (formula_given(&power->picks) && power->pick_by <= PICK_RANDOM && power_seeks_placeables(power)) {
        choose_things(viewer, release, plan);
        return;
    }
    if (!formula_given(&power->picks) || power->pick_by >= PICK_RANDOM)
        return;
    int count = count_of(world, release, plan->victims.count);
    for (Victim *place = plan->victims.items; place < plan->victims.items + count; place++) {
        Victim *best = place;
        int64_t lowest = INT64_MAX;
        for (Victim *victim = place; victim < plan->victims.items + plan->victims.count; victim++) {
            int64_t rank = picking_rank(world, release, level_creature_at(&world->level, victim->at),
                                        victim->at, plan->centre, 0);
            best = rank < lowest ? victim : best;
            lowest = rank < lowest ? rank : lowest;
        }
        swap(place, best);
    }
    plan->victims.count = count;
}

// Each cell is kept with the chance that leaves `picks` in all. Loaded dice keep all or none, as below.
static void pick_cells(World *world, const Release *release, Plan *plan) {
    int kept = 0;
    EACH (const PlanCell, cell, plan->cells)
        if (release_power(world, release)->pick_by != PICK_RANDOM_FREE_CELL ||
            level_is_free(&world->level, cell->at))
            plan->cells.items[kept++] = *cell;
    int offered = kept;
    int wanted = count_of(world, release, offered);
    if (world->combat.luck && wanted && wanted < offered)
        wanted = rng_percent(&world->combat, 50) ? offered : 0;
    plan->cells.count = 0;
    for (int i = 0; i < offered && plan->cells.count < wanted; i++)
        if (wanted == offered || rng_below(&world->combat, offered - i) < wanted - plan->cells.count)
            plan->cells.items[plan->cells.count++] = plan->cells.items[i];
    keep_victims_of_cells(plan);
}

// A preview's loaded dice pick everyone or nobody, so that it shows each as one who may be hit.
static void pick_at_random(Rng *dice, int count, Plan *plan) {
    if (dice->luck && count && count < plan->victims.count)
        count = rng_percent(dice, 50) ? plan->victims.count : 0;
    for (int i = 0; i < count && !dice->luck; i++)
        swap(&plan->victims.items[i], &plan->victims.items[rng_between(dice, i, plan->victims.count - 1)]);
    plan->victims.count = count;
}

void picking_land(World *world, const Release *release, Plan *plan) {
    const PowerDef *power = release_power(world, release);
    if (!formula_given(&power->picks))
        return;
    if (power->pick_by > PICK_RANDOM || power_seeks_placeables(power)) {
        if (power->pick_by >= PICK_RANDOM)
            pick_cells(world, release, plan);
        return;
    }
    if (power->pick_by == PICK_RANDOM)
        pick_at_random(&world->combat, count_of(world, release, plan->victims.count), plan);
    plan->cells.count = 0;
    EACH (const Victim, victim, plan->victims)
        plan->cells.items[plan->cells.count++] = (PlanCell){victim->at, plan->centre, victim->percent};
}
