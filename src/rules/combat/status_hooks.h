// Queues `on_gain` and `on_lose`. They come of comparing a creature's statuses before and after a change, so
// no way of gaining or losing one is missed.
#pragma once

#include "world/world.h"

typedef struct {
    ActiveStatus items[MAX_STATUSES];
    int count;
} StatusesBefore;

void status_hooks_note(const StatBlock *block, StatusesBefore *before);
void status_hooks_queue(World *world, const StatBlock *block, const StatusesBefore *before);
