#include "rules/combat/status_hooks.h"

void status_hooks_note(const StatBlock *block, StatusesBefore *before) {
    before->count = 0;
    EACH (const ActiveStatus, active, block->statuses)
        before->items[before->count++] = *active;
}

static void queue(World *world, const StatBlock *block, Hook hook, const ActiveStatus *active) {
    HookBits hooks = block->hooks | content_status(world->content, active->status)->traits.hook_bits;
    if (hooks & hook_bit(hook))
        jobs_push(
            &world->jobs,
            &(Job){JOB_HOOK, .creature = block->self, .other = active->source, .ref = active->status,
                   .amount = active->counts ? active->turns : rounds_until(active->ends_at, world->clock),
                   .hook = hook});
}

static bool had(const StatusesBefore *before, StatusRef status) {
    EACH (const ActiveStatus, active, *before)
        if (active->status == status)
            return true;
    return false;
}

void status_hooks_queue(World *world, const StatBlock *block, const StatusesBefore *before) {
    EACH (const ActiveStatus, active, *before)
        if (stat_block_find_status(block, active->status) < 0)
            queue(world, block, HOOK_LOSE, active);
    EACH (const ActiveStatus, active, block->statuses)
        if (!had(before, active->status))
            queue(world, block, HOOK_GAIN, active);
}
