#include "rules/combat/witnesses.h"

#include "rules/combat/watched.h"
#include "rules/map/perception.h"

void witnesses_tell(World *world, Hook hook, const StatBlock *subject, Occasion occasion) {
    if (!(world->content->hook_bits & hook_bit(hook)))
        return;
    EACH_WATCHED (block, world) {
        if (!(block->hooks & hook_bit(hook)) || block == subject ||
            (hook != HOOK_SEE_DEATH && !sides_hostile(block->side, subject->side)) ||
            !perception_sees(world, block, subject->at) || !perception_discerns(block, subject))
            continue;
        if (hook == HOOK_FOE_MOVE)
            occasion.amount = point_steps(block->at, subject->trail.items[0]);
        jobs_push_hook_for(&world->jobs, block, hook, occasion);
    }
}
