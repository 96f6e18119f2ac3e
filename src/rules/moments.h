// Passes the moments of the timeline that are not the hero's turn, in the run and in a scratch world alike.
#pragma once

#include "world/world.h"

// Moves the clock on to a moment and, unless it is the hero's turn, does what it names.
void moments_pass(World *world, Moment moment);
// Resolves every waiting job, and those that they queue, and then looks around.
void moments_settle(World *world);
// Whether to stop short, as only a scratch world does: loaded dice can keep a chain of chances going for
// ever.
static inline bool moments_are_spent(const World *world) {
    return world->is_scratch && world->notes.moments_left <= 0;
}
