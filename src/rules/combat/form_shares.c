#include "rules/combat/form_shares.h"

enum { WHOLE = 1000000000 };

// Rounds up, and remembers by how much, so that a visit to a tiny form neither heals nor drains.
static void rescale(int *amount, int *rounding, int old_most, int most) {
    int64_t share = (old_most > 0 ? (int64_t)*amount * WHOLE / old_most : 0) - *rounding;
    share = share < 0 ? 0 : share > WHOLE ? WHOLE : share;
    *amount = (int)((share * most + WHOLE - 1) / WHOLE);
    *rounding = (int)((most > 0 ? (int64_t)*amount * WHOLE / most : 0) - share);
}

void form_shares_keep(StatBlock *block, const int *old_maxima) {
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        rescale(&block->pools[pool], &block->pool_rounding[pool], old_maxima[pool],
                stat_block_max(block, pool));
        if (!block->guise.form)
            block->pool_rounding[pool] = 0;
    }
    rescale(&block->wounds, &block->wound_rounding, old_maxima[POOL_HEALTH],
            stat_block_max(block, POOL_HEALTH));
    if (!block->guise.form)
        block->wound_rounding = 0;
    block->pools[POOL_HEALTH] = int_max(block->pools[POOL_HEALTH], !block->dead);
}
