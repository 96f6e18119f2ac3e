// The painted cells: where conjures, fuses and missiles in flight are going to land, and when.
#pragma once

#include "world/world.h"

void threats_repaint(World *world);
// Whether it is painted: a missile, a fuse, or a timer in its last rounds.
bool threats_include(const World *world, const Hazard *hazard);
static inline void threats_refresh(World *world) {
    if (world->cache.threats_stale)
        threats_repaint(world);
}

static inline const Threat *threats_at(const World *world, Point at) {
    return &world->cache.threats[level_cell_index(&world->level, at)];
}
