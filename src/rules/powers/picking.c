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

bool picking_allows(const World *world, const Release *release, const StatBlock *block) {
    const Formula *only = &release_power(world, release)->only;
    if (!formula_given(only))
        return true;
    Subjects subjects = subjects_of(world, release, block);
    return symbols_hold(only, &subjects);
}

int64_t picking_rank(PickOrder order, const StatBlock *block, Point from) {
    enum { FINE = 1 << 20 }; // more than any squared distance
    int64_t distance = point_distance_squared(from, block->at);
    int64_t health = block->pools[POOL_HEALTH];
    const int64_t keys[PICK_RANDOM_FREE_CELL + 1] = {
        [PICK_FURTHEST] = -distance,
        [PICK_WEAKEST] = health,
        [PICK_STRONGEST] = -health,
        [PICK_MOST_HURT] = health * FINE / int_max(1, stat_block_max(block, POOL_HEALTH))};
    return keys[order] * FINE + distance;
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

void picking_choose(const World *world, const Release *release, Plan *plan) {
    const PowerDef *power = release_power(world, release);
    if (!formula_given(&power->picks) || power->pick_by >= PICK_RANDOM)
        return;
    int count = count_of(world, release, plan->victims.count);
    for (Victim *place = plan->victims.items; place < plan->victims.items + count; place++) {
        Victim *best = place;
        int64_t lowest = INT64_MAX;
        for (Victim *victim = place; victim < plan->victims.items + plan->victims.count; victim++) {
            int64_t rank =
                picking_rank(power->pick_by, level_creature_at(&world->level, victim->at), plan->centre);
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
        if (release_power(world, release)->pick_by == PICK_RANDOM_CELL ||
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
    kept = 0;
    EACH (const Victim, victim, plan->victims)
        EACH (const PlanCell, cell, plan->cells)
            if (point_equal(cell->at, victim->at)) {
                plan->victims.items[kept++] = *victim;
                break;
            }
    plan->victims.count = kept;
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
    if (power->pick_by > PICK_RANDOM) {
        pick_cells(world, release, plan);
        return;
    }
    if (power->pick_by == PICK_RANDOM)
        pick_at_random(&world->combat, count_of(world, release, plan->victims.count), plan);
    plan->cells.count = 0;
    EACH (const Victim, victim, plan->victims)
        plan->cells.items[plan->cells.count++] = (PlanCell){victim->at, plan->centre, victim->percent};
}
