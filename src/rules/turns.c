#include "rules/turns.h"

#include "rules/combat/status.h"
#include "rules/effects/effect_hooks.h"
#include "rules/powers/hazard_manager.h"
#include "rules/timeline.h"

// A status that counts its source's turns goes by its bearer's once the source has gone.
static bool is_counted_by(const World *world, const StatBlock *bearer, const ActiveStatus *active,
                          const StatBlock *block) {
    const StatBlock *source =
        active->counts >= COUNTS_MY_TURNS ? level_living(&world->level, active->source) : NULL;
    return active->counts && block == (source ? source : bearer);
}

static void make_stale(World *world, const StatBlock *block) {
    EACH_CREATURE (bearer, &world->level)
        EACH (ActiveStatus, active, bearer->statuses)
            active->fresh &= !is_counted_by(world, bearer, active, block);
}

static void count_down(World *world, const StatBlock *block, bool is_start) {
    EACH_CREATURE (bearer, &world->level) {
        if (!bearer->counts_turns)
            continue;
        EACH (ActiveStatus, active, bearer->statuses)
            if (is_counted_by(world, bearer, active, block) && !active->fresh &&
                counts_starts(active->counts) == is_start)
                active->turns = int_max(0, active->turns - 1);
        status_expire(world, bearer);
    }
}

// The hook runs at once, so that a status still has it in its last turn.
static void pass_edge(World *world, const StatBlock *block, Hook hook) {
    if (block->hooks & hook_bit(hook))
        effects_run_hook(world, &(Job){JOB_HOOK, .creature = block->self, .hook = hook});
    count_down(world, block, hook == HOOK_TURN_START);
    hazard_manager_count_turn(world, block, hook == HOOK_TURN_START);
}

static void start(World *world, StatBlock *block) {
    block->turn = TURN_BEGUN;
    EACH (Cooldown, cooldown, block->cooldowns)
        if (cooldown->turns)
            cooldown->ready_at = world->clock + --cooldown->turns * ROUND_TICKS;
    make_stale(world, block);
    pass_edge(world, block, HOOK_TURN_START);
}

static void lose(World *world, StatBlock *block) {
    timeline_choose_action(block);
    block->turn = TURN_ACTED;
    block->idle_at = world->clock + int_max(1, stat_block_ticks(block, STEP_DELAY));
    timeline_set_turn(world, block, timeline_skips_turns(block) ? block->idle_at : block->acts_at);
}

void turns_advance(World *world, StatBlock *block) {
    if (block->turn == TURN_AWAITED) {
        start(world, block);
    } else if (block->turn == TURN_BEGUN) {
        lose(world, block);
    } else {
        block->turn = TURN_AWAITED;
        pass_edge(world, block, HOOK_TURN_END);
    }
}
