#include "rules/preview/staying.h"

#include "rules/avatar.h"
#include "rules/moments.h"
#include "rules/preview/threats.h"
#include "rules/timeline.h"

Tick staying_horizon(const World *scratch) {
    Tick horizon = -1;
    EACH_CREATURE (block, &scratch->level)
        if (threats_foe_is_conjuring(scratch, block))
            horizon = int_max(horizon, timeline_next_turn(block));
    EACH (const Hazard, hazard, scratch->level.hazards)
        if (threats_foes_hazard(scratch, hazard))
            horizon = int_max(horizon, hazard->due_at);
    return horizon;
}

static bool is_attack_on_its_way(const World *scratch) {
    EACH (const Hazard, hazard, scratch->level.hazards) {
        bool is_under_way =
            hazard->form == HAZARD_MISSILE || (hazard->form == HAZARD_FUSE && !hazard->release.indirect);
        if (hazard->self.generation && is_under_way && hazard->due_at && threats_foes_hazard(scratch, hazard))
            return true;
    }
    return false;
}

bool staying_step(World *scratch, Tick horizon) {
    Moment moment = timeline_peek(scratch);
    if (moments_are_spent(scratch) || (moment.at > horizon && !is_attack_on_its_way(scratch)))
        return false;
    moments_pass(scratch, moment);
    if (moment.kind == MOMENT_HERO)
        avatar_wait(scratch);
    moments_settle(scratch);
    return true;
}
