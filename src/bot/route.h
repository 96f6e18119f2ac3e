// The bot's own way-finding, for where the game's travel will not go: past foes and through hazards.
#pragma once

#include "bot/outlook.h"

// Beside the CellFlag bits.
enum { CELL_OCCUPIED = 1 << 6, CELL_PAINTED = 1 << 7 };

enum {
    ROUTE_ANY = CELL_BARRIER | CELL_STAIRS | CELL_UNKNOWN,
    ROUTE_SAFE = ROUTE_ANY | CELL_HARMFUL | CELL_PAINTED,
    ROUTE_CLEAR = ROUTE_SAFE | CELL_OCCUPIED
};

// `at` may be off the map.
unsigned route_flags(const Outlook *outlook, Point at);
// Steps from the hero to every cell within `limit` (0 for any). Lasts until the next search.
const DistanceMap *route_survey(Outlook *outlook, unsigned blocked, int limit);
// The first step toward `goal`, which may itself be blocked; the hero's own cell if there is no way.
Point route_next(Outlook *outlook, Point goal, unsigned blocked);
// Takes that step by the safest way there is, crossing harm only if it must.
bool route_force(Outlook *outlook, Point goal);
