#include "rules/combat/near_miss.h"

#include "base/sight.h"
#include "rules/powers/power_now.h"
#include "rules/report.h"
#include "rules/story/deeds.h"

enum { RECENT_TICKS = 2 * ROUND_TICKS };

void near_miss_note_move(const World *world, StatBlock *block, Point from) {
    if (!(block->hooks & hook_bit(HOOK_NEAR_MISS)))
        return;
    block->left_cell = from;
    block->left_until = world->clock + RECENT_TICKS;
}

void near_miss_forget(StatBlock *block) {
    block->left_cell = (Point){0};
    block->left_until = 0;
}

// A missile that pierces lands many times, and may yet hit whoever it has passed.
static bool is_painted_blow(const PowerDef *power, const Release *release) {
    bool is_painted = power_winds_up(power) || power->handler == HANDLER_MISSILE;
    return is_painted && !power->pierces && !release->indirect && power->affects & WHO_HOSTILE &&
           power->target != TARGET_SELF;
}

static bool is_close(const World *world, const StatBlock *block, Point at) {
    return point_steps(block->at, at) == 1 ||
           (block->left_until && world->clock <= block->left_until && point_equal(block->left_cell, at));
}

static bool flew_close(const World *world, const StatBlock *block, Point from, Point to) {
    for (int step = 1; step < point_steps(from, to); step++)
        if (is_close(world, block, sight_line_cell(&world->level.grid, from, to, step)))
            return true;
    return false;
}

static bool just_misses(const World *world, const Release *release, const Plan *area,
                        const StatBlock *block) {
    bool is_near = release_power(world, release)->handler == HANDLER_MISSILE &&
                   flew_close(world, block, release->origin, area->centre);
    EACH (const PlanCell, cell, area->cells) {
        if (point_equal(cell->at, block->at))
            return false;
        is_near |= is_close(world, block, cell->at);
    }
    return is_near;
}

void near_miss_note_blow(World *world, const Release *release, const Plan *area) {
    if (!is_painted_blow(release_power(world, release), release))
        return;
    EACH_CREATURE (block, &world->level) {
        if (!(block->hooks & hook_bit(HOOK_NEAR_MISS)) || !sides_hostile(block->side, release->caster.side) ||
            !just_misses(world, release, area, block))
            continue;
        world_note_outcome(world, block, OUTCOME_NEAR_MISS, 0);
        report_seen(world, (Event){EVENT_MISS, .actor = stat_block_id(block), .at = block->at,
                                   .power = release->power, .amount = 1});
        report_rules_cue(world, CUE_NEAR_MISS, block->at);
        deeds_note_by_hero(world, (Feat){FEAT_NEAR_MISS, block->self, .in_hand = release});
        jobs_push_hook_for(&world->jobs, block, HOOK_NEAR_MISS,
                           (Occasion){release->caster.creature, .in_hand = release});
    }
}
