#include "rules/combat/banishment.h"

#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/preview/viewer.h"
#include "rules/report.h"
#include "rules/timeline.h"

// The log tells of one who stays.
static bool holds_fast(World *world, const StatBlock *block) {
    bool stays = block->own_side == SIDE_PARTY || level_is_boss(&world->level, block) ||
                 world_def(world, block)->stake;
    if (stays)
        NARRATE_SEEN(world, block, 0,
                     stat_block_is_hero(block)
                         ? MSG("You cannot be banished.")
                         : MSG("{who:capital} cannot be banished.", MSG_WHO(world, block)));
    return stays;
}

void banishment_dismiss(World *world, const StatBlock *block) {
    if (holds_fast(world, block))
        return;
    NARRATE_SEEN(world, block, INK_GOLD, MSG("{who:capital} leaves.", MSG_WHO(world, block)));
    report_rules_cue(world, CUE_TELEPORT, block->at);
    jobs_push(&world->jobs, &(Job){JOB_REMOVE, .creature = block->self});
}

void banishment_begin(World *world, StatBlock *block, int rounds) {
    if (rounds <= 0 || holds_fast(world, block))
        return;
    NARRATE_SEEN(world, block, INK_GOLD, MSG("{who:capital} is banished.", MSG_WHO(world, block)));
    report_rules_cue(world, CUE_TELEPORT, block->at);
    conjure_clear(world, block);
    block->returns_at = world->clock + int_min(rounds, ENDLESS_ROUNDS - 1) * ROUND_TICKS;
    level_mark_dead(&world->level, block);
    report_actor(world, block, MOVE_BLINK);
    timeline_add_return(world, block);
}

void banishment_end(World *world, StatBlock *block) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Point at = block->at;
    if (!viewer_find_room(&viewer, at, at, &at)) {
        block->returns_at = world->clock + ROUND_TICKS;
        timeline_add_return(world, block);
        return;
    }
    level_bring_back(&world->level, block, at);
    block->acts_at = int_max(block->acts_at, world->clock);
    timeline_add_creature(world, block);
    report_rules_cue(world, CUE_TELEPORT, at);
    report_actor(world, block, MOVE_BLINK);
    NARRATE_SEEN(world, block, INK_GOLD, MSG("{who:capital} returns.", MSG_WHO(world, block)));
    jobs_push(&world->jobs, &(Job){JOB_ENTER, .creature = block->self, .at = at});
}
