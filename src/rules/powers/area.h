// Where a power goes and which cells and creatures it reaches. Previews and casts both come through here.
#pragma once

#include "protocol/plan.h"
#include "rules/powers/power_now.h"
#include "rules/preview/viewer.h"

// A missile on its line from a release's origin through its aim.
typedef struct {
    Point at;
    int step, cells_left;
} Flight;

Flight flight_begin(const Viewer *viewer, const Release *release);
// Whether it bursts where it is: spent, intercepted, or facing a wall.
bool flight_has_landed(const Viewer *viewer, const Release *release, const Flight *flight);
void flight_advance(const Viewer *viewer, const Release *release, Flight *flight);

// Fills the plan's path, centre and flight_ticks, supposing that nobody moves.
void area_trace(const Viewer *viewer, const Release *release, Plan *plan);
// A Victim with its actor, cell and relation, but not yet what would happen to it.
Victim area_victim(const Release *release, const StatBlock *block, int percent);
// Fills the plan's centre, cells and victims.
void area_fill(const Viewer *viewer, const Release *release, Point centre, Plan *plan);

// Whether a lingering hazard would go off for a creature in its cell.
bool area_hazard_catches(const World *world, const Hazard *hazard, const StatBlock *block);
