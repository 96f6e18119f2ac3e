// Creatures that the rules look in on after every step or job: those whose stats may vary, who are held,
// who give or bear an aura, or who have a hook for what they witness. Usually that is only the hero, and
// looking at a whole crowd each time would cost the square of its size.
#pragma once

#include "world/world.h"

// Call whenever what a creature's stats come from has changed.
void watched_note(const World *world, const StatBlock *block);
// The next living creature that may be watched, or with NULL the first. NULL if there is none.
StatBlock *watched_after(const World *world, const StatBlock *block);

// Every living creature that is watched, and perhaps others.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration's name cannot stand in them
#define EACH_WATCHED(name, world)                                                                            \
    for (StatBlock *name = watched_after(world, NULL); name; name = watched_after(world, name))
// NOLINTEND(bugprone-macro-parentheses)
