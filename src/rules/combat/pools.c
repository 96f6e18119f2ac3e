#include "rules/combat/pools.h"

#include "rules/symbols.h"

static int value_for(const World *world, const StatBlock *block, const Formula *formula) {
    if (!formula_given(formula))
        return 0;
    Subjects subjects = symbols_about(world, block, NULL);
    return symbols_value(formula, &subjects);
}

static int64_t drift_of(const World *world, const StatBlock *block, const ResourceDef *def) {
    return (int64_t)value_for(world, block, &def->gain) - value_for(world, block, &def->decay);
}

int pools_start(const World *world, const StatBlock *block, Pool pool) {
    const Formula *start = &content_pool(world->content, pool)->start;
    int most = stat_block_max(block, pool);
    return formula_given(start) ? int_min(most, int_max(pool == POOL_HEALTH, value_for(world, block, start)))
                                : most;
}

void pools_begin(const World *world, StatBlock *block) {
    for (Pool pool = 0; pool < content_pool_count(world->content); pool++)
        block->pools[pool] = pools_start(world, block, pool);
}

static bool is_paused(const World *world, const StatBlock *block, Pause pause, bool hunted) {
    return pause == PAUSES_HUNTED
               ? hunted && side_is_heros(block->side)
               : pause == PAUSES_FLEEING && stat_block_is_hero(block) && world->avatar.fleeing;
}

int pools_end_round(const World *world, StatBlock *block, bool hunted) {
    int held_back = 0;
    for (Pool pool = 0; pool < content_pool_count(world->content); pool++) {
        if (!stat_block_has_pool(block, pool))
            continue;
        const ResourceDef *def = content_pool(world->content, pool);
        int *held = &block->pools[pool];
        int64_t change = int_max(0, block->stats[stat_pool_regen(pool)]) + drift_of(world, block, def);
        int room = stat_block_ceiling(block, pool) - *held;
        int spare = int_max(0, *held - (pool == POOL_HEALTH));
        if (change < 0)
            *held -= -change < spare ? (int)-change : spare;
        else if (is_paused(world, block, def->pauses, hunted))
            continue;
        else if (pool == POOL_HEALTH && block->hooks & hook_bit(HOOK_BEFORE_HEAL))
            held_back = (int)change;
        else if (room > 0)
            *held += change < room ? (int)change : room;
    }
    return held_back;
}

bool pools_rest_fills(const World *world, const StatBlock *block, Pool pool) {
    if (!stat_block_has_pool(block, pool))
        return false;
    EACH (const Pool, wagered, content_wager(world->content, world->record.wager)->unrested)
        if (*wagered == pool)
            return false;
    const ResourceDef *def = content_pool(world->content, pool);
    return def->rests && drift_of(world, block, def) >= 0;
}
