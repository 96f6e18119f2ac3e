// Keeps the list of people whom the hero remembers on this floor.
#pragma once

#include "world/world.h"

// Notes those who are shown, and forgets those whose place is seen to be empty.
void people_update(World *world);
// Notes everyone, seen or not.
void people_meet_all(World *world);
