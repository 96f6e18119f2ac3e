// Who and what goes next. At one tick the round ends first, then statuses, then hazards act, then the hero,
// then whoever has waited longest.
#pragma once

#include "world/world.h"

// A stun holds a turn back without using it up.
static inline Tick timeline_next_turn(const StatBlock *block) {
    return int_max(block->acts_at, block->stunned_until);
}
bool timeline_takes_turns(const World *world, const StatBlock *block);
// Whether it has a stun that is counted in turns.
bool timeline_skips_turns(const StatBlock *block);
// Whether its next turn will start and end with no action. Only a creature that minds turns has such turns.
bool timeline_loses_turn(const World *world, const StatBlock *block);

static inline bool timeline_is_winding_up(const StatBlock *block) {
    return block->conjure.power && !block->conjure.repeats;
}

Moment timeline_turn_of(const StatBlock *block);

// Sets a creature's next turn, but never earlier than now.
void timeline_set_turn(World *world, StatBlock *block, Tick at);
// Ends an action. It takes at least one tick, so that no action is free.
void timeline_spend(World *world, StatBlock *block, Tick ticks);

// Like timeline_spend, for a base delay, which the creature's speed scales.
static inline void timeline_spend_delay(World *world, StatBlock *block, int base_delay) {
    timeline_spend(world, block, stat_block_ticks(block, base_delay));
}

// Moves a creature's turn later, or sooner for negative ticks. Hastening stops one tick from now.
void timeline_shift(World *world, StatBlock *block, Tick ticks);

void timeline_add_expiry(World *world, const StatBlock *block, Tick at);
void timeline_add_return(World *world, const StatBlock *block);
void timeline_add_terrain(World *world, Tick at);
void timeline_add_hazard(World *world, const Hazard *hazard);
void timeline_begin_round(World *world);
// Schedules a creature's turn and everything of its that will run out.
void timeline_add_creature(World *world, const StatBlock *block);
// Schedules everything on a level that was just entered or loaded.
void timeline_rebuild(World *world);

// Moves every moment that the level's creatures and hazards wait for. Rebuild the schedule afterwards.
void timeline_shift_level(World *world, Tick by);
// Once the clock nears the largest Tick, turns it back by whole rounds, with all that waits on it.
void timeline_prevent_overflow(World *world);

// The next moment. It stays next until whatever it names has been dealt with.
Moment timeline_peek(World *world);

// The creature's turn is now settled, so the statuses that it bears hear the end of it, and count it.
void timeline_choose_action(StatBlock *block);
// Lets it act in this very tick, unless it is winding up. False if it has done so too often.
bool timeline_act_again(World *world, StatBlock *block);
// Marks the starts and ends of its turns from now on. `block` may be NULL.
void timeline_count_turns(World *world, StatBlock *block);
