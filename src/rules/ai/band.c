#include "rules/ai/band.h"

#include "rules/combat/stats.h"
#include "rules/map/perception.h"
#include "rules/powers/power_now.h"
#include "rules/timeline.h"

enum {
    LAG = 2,      // steps behind, at which one is waited for
    PATIENCE = 3, // rounds that a wind-up may be saved for
    EARSHOT = 6,  // cells from which one is no longer
};

StatBlock *band_stake(const World *world, const StatBlock *block) {
    EACH_IN_BAND (other, &world->level, block)
        if (world_def(world, other)->stake)
            return other;
    return NULL;
}

// Only one whose last action was a step toward the foe is waited for, so one that is stuck holds nobody up.
static bool is_coming(const StatBlock *self, const StatBlock *other, Point foe_at) {
    return other != self && other->side == self->side && other->trail.count && !other->stunned_until &&
           point_steps(other->at, self->at) <= EARSHOT &&
           point_distance_squared(other->at, foe_at) < point_distance_squared(other->trail.items[0], foe_at);
}

// The last two steps are at the usual pace, so nobody arrives and strikes between two of the hero's turns.
void band_hurry(World *world, StatBlock *self, Point foe_at) {
    if (self->band && ai_closes_in(stat_block_ai(world->content, self)) && point_steps(self->at, foe_at) > 2)
        timeline_shift(world, self, -(self->acts_at - world->clock) * world_rules(world)->band_hurry / 100);
}

bool band_waits(const World *world, const StatBlock *self, Point foe_at) {
    int own = point_steps(self->at, foe_at);
    bool lags = false;
    EACH_IN_BAND (other, &world->level, self) {
        int theirs = point_steps(other->at, foe_at);
        if (other != self && other->side == self->side && theirs <= 1)
            return false; // the fight has begun
        lags |= theirs >= own + LAG && ai_closes_in(stat_block_ai(world->content, other)) &&
                is_coming(self, other, foe_at);
    }
    return lags;
}

// The longest reach of the wind-ups that it has ready; 0 if it has none.
static int reach_of_wind_ups(const World *world, const StatBlock *block) {
    PowerList powers;
    known_powers_usable(world, block, &powers);
    int reach = 0;
    EACH (const PowerRef, ref, powers) {
        const PowerDef *power = power_now(world, block, *ref);
        if (power->conjure.base && power->affects & WHO_HOSTILE &&
            !stat_block_cooldown_rounds(block, *ref, world->clock))
            reach = int_max(reach, power_is_aimed(power) ? power->range : power->radius);
    }
    return reach;
}

// When it could begin a wind-up, if it kept coming; NEVER if it has none ready.
static Tick could_begin_at(const World *world, const StatBlock *block, Point foe_at) {
    int reach = reach_of_wind_ups(world, block);
    int steps = int_max(point_steps(block->at, foe_at) - reach, !perception_sees(world, block, foe_at));
    return reach ? timeline_next_turn(block) + steps * stats_step_ticks(block->stats, STEP_DELAY) : NEVER;
}

bool band_is_winding_up(const World *world, const StatBlock *self) {
    EACH_IN_BAND (other, &world->level, self)
        if (other->conjure.power && !world_def(world, other)->stake)
            return true;
    return false;
}

bool band_holds_fire(const World *world, const StatBlock *self, PowerRef power, Point foe_at) {
    Tick takes = stat_block_ticks(self, power_now(world, self, power)->conjure.base);
    if (!self->band || !takes || point_steps(self->at, foe_at) <= 1 || band_is_winding_up(world, self))
        return false;
    // The hero's last turn before it would land, if the hero's turns are ordinary ones.
    Tick next = timeline_next_turn(world_hero(world));
    Tick last_chance = next + int_max(0, world->clock + takes - next) / ROUND_TICKS * ROUND_TICKS;
    Tick soonest = NEVER;
    EACH_IN_BAND (other, &world->level, self)
        if (is_coming(self, other, foe_at))
            soonest = int_min(soonest, could_begin_at(world, other, foe_at));
    return soonest >= last_chance && soonest < last_chance + PATIENCE * ROUND_TICKS;
}
