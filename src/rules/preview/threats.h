// The painted cells: where conjures, fuses and missiles in flight are going to land, and when.
#pragma once

#include "world/world.h"

typedef struct {
    const World *world;
    void (*visit)(void *context, Point at, const Release *release, Tick when);
    void *context;
} ThreatTracer;

// Visits each cell of each attack that is coming, seen or not.
void threats_trace(const ThreatTracer *tracer);
void threats_repaint(World *world);
// A PaintTest.
bool threats_cover(const World *world, const StatBlock *by, Side side, Point at);
// Whether a hazard is a painted missile, fuse or timer that is not of the hero's side.
bool threats_foes_hazard(const World *world, const Hazard *hazard);
// Whether a foe is winding up a power that the hero can tell is coming, from the foe or from the paint.
bool threats_foe_is_conjuring(const World *world, const StatBlock *block);
static inline void threats_refresh(World *world) {
    if (world->cache.threats_stale)
        threats_repaint(world);
}

static inline const Threat *threats_at(const World *world, Point at) {
    return &world->cache.threats[level_cell_index(&world->level, at)];
}
