#include "rules/powers/costs.h"

#include "rules/symbols.h"

enum { DEAREST = 100000000 };

int costs_base(const World *world, const StatBlock *user, const Cost *cost) {
    Subjects subjects = symbols_about(world, user, NULL);
    return int_max(0, symbols_value(&cost->amount, &subjects));
}

int costs_of_power(const World *world, const StatBlock *user, const PowerDef *power) {
    if (power->exact_cost)
        return costs_base(world, user, &power->cost);
    int64_t scale = (int64_t)int_max(0, 100 + user->stats[stat_pool_cost(power->cost.pool)]) *
                    (100 + user->stats[STAT_FATIGUE]);
    int64_t cost = (costs_base(world, user, &power->cost) * scale + 9999) / 10000;
    return cost < DEAREST ? (int)cost : DEAREST;
}
