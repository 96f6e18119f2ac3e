#include "rules/ai/compulsion.h"

#include "rules/combat/known_powers.h"
#include "rules/powers/power_now.h"
#include "rules/powers/powers.h"

bool compulsion_binds(const World *world, const StatBlock *self) {
    EACH (const ActiveStatus, active, self->statuses)
        if (formula_given(&content_status(world->content, active->status)->compels))
            return true;
    return false;
}

static bool use_on(World *world, StatBlock *self, PowerRef power, const StatBlock *target) {
    return target && powers_activate(world, self, power, (Aim){target->self, target->at}) == REFUSAL_NONE;
}

// The planner refuses any power that the status does not allow. Dismissing a sustained one would take no
// time.
static bool use(World *world, StatBlock *self, PowerRef power, const StatBlock *foe) {
    const PowerDef *def = power_now(world, self, power);
    if (stat_block_find_sustained(self, power) >= 0)
        return false;
    if (power_is_aimed(def) && def->target_type & WHO_HOSTILE)
        return use_on(world, self, power, foe);
    if (use_on(world, self, power, self))
        return true;
    EACH_CREATURE (block, &world->level)
        if (sides_friendly(self->side, block->side) && use_on(world, self, power, block))
            return true;
    return false;
}

bool compulsion_obey(World *world, StatBlock *self, const StatBlock *foe) {
    PowerList powers;
    known_powers_usable(world, self, &powers);
    EACH (const PowerRef, power, powers)
        if (use(world, self, *power, foe))
            return true;
    return false;
}
