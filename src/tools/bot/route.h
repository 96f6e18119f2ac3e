// The bot's own way-finding, for where the game's travel will not go: past foes and through hazards.
#pragma once

#include "tools/bot/outlook.h"

// Extra flags for the bot's grid, above the CellFlag bits.
enum { CELL_OCCUPIED = 1 << 6, CELL_PAINTED = 1 << 7 };

enum {
    ROUTE_ANY = CELL_BARRIER | CELL_STAIRS | CELL_UNKNOWN,
    ROUTE_UNHARMED = ROUTE_ANY | CELL_HARMFUL,
    ROUTE_SAFE = ROUTE_UNHARMED | CELL_PAINTED,
    ROUTE_CLEAR = ROUTE_SAFE | CELL_OCCUPIED
};

// `at` may be off the map.
unsigned route_flags(const Outlook *outlook, Point at);
// The flags of every cell. Lasts for the decision.
const Grid *route_known_grid(Outlook *outlook);
// Steps from the hero to every cell within `limit` (0 for any). Lasts until the next search.
const DistanceMap *route_survey(Outlook *outlook, unsigned blocked, int limit);
// Steps to the nearest neighbour of a cell.
int route_steps_beside(const DistanceMap *distances, Point at);
// The first step toward `goal`, which may itself be blocked; the hero's own cell if there is no way.
Point route_next(Outlook *outlook, Point goal, unsigned blocked);
// Takes one step toward `goal` by the safest way. It waits for painted cells to clear, and crosses harm only
// if it must.
bool route_force(Outlook *outlook, Point goal);

typedef bool CellTest(Outlook *outlook, const CellView *cell, Point at);
// By walking distance to a neighbour of the cell, since it may be solid. Returns the steps, or
// PATH_UNREACHED.
int route_find_nearest(Outlook *outlook, CellTest *wanted, unsigned blocked, Point *found);

static inline Stairs route_stairs_in(const Outlook *outlook, const CellView *cell) {
    return content_cell_stairs(outlook->content, cell->ground, cell->prop);
}
