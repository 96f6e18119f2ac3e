#include "rules/ai/band.h"

#include "rules/timeline.h"

enum {
    LAG = 2,     // steps behind, at which one is waited for
    EARSHOT = 6, // cells from which one is no longer
};

StatBlock *band_stake(const World *world, const StatBlock *block) {
    EACH_IN_BAND (other, &world->level, block)
        if (world_def(world, other)->stake)
            return other;
    return NULL;
}

// Only one whose last action was a step toward the foe is waited for, so one that is stuck holds nobody up.
static bool is_coming(const World *world, const StatBlock *self, const StatBlock *other, Point foe_at) {
    return other != self && other->side == self->side && other->trail.count && !other->stunned_until &&
           ai_closes_in(stat_block_ai(world->content, other)) &&
           point_steps(other->at, self->at) <= EARSHOT &&
           point_distance_squared(other->at, foe_at) < point_distance_squared(other->trail.items[0], foe_at);
}

bool band_waits(const World *world, const StatBlock *self, Point foe_at) {
    int own = point_steps(self->at, foe_at);
    bool lags = false;
    EACH_IN_BAND (other, &world->level, self) {
        int theirs = point_steps(other->at, foe_at);
        if (other != self && other->side == self->side && theirs <= 1)
            return false; // the fight has begun
        lags |= theirs >= own + LAG && is_coming(world, self, other, foe_at);
    }
    return lags;
}

bool band_holds_fire(const World *world, const StatBlock *self, Point foe_at) {
    bool is_due = false;
    EACH_IN_BAND (other, &world->level, self) {
        if (other->conjure.power && !world_def(world, other)->stake)
            return false;
        bool begins_in_time = point_steps(other->at, foe_at) <= 1 &&
                              timeline_next_turn(other) < timeline_next_turn(world_hero(world));
        is_due |= !begins_in_time && is_coming(world, self, other, foe_at);
    }
    return is_due && point_steps(self->at, foe_at) > 1;
}
