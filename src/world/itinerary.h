// Where the hero has been in the graph of floors, and where they can still go.
#pragma once

#include "content/routes.h"
#include "world/world.h"

// NULL if the hero has not been there.
Visit *itinerary_visit(const World *world, FloorRef floor);

// Where the floor's main stairs go, once that is settled by the hero having been below; otherwise 0.
FloorRef itinerary_below(const World *world, FloorRef floor);
// Where its stairs up go; 0 on the first floor.
FloorRef itinerary_above(const World *world, FloorRef floor);

// Whether the exit needs a deed that was not done when the run began.
bool itinerary_is_locked(const World *world, const FloorDef *floor, const Exit *exit);
// Whether this run has that exit at all, open or shut.
bool itinerary_has_exit(const World *world, const FloorDef *floor, const Exit *exit);
// The floors that the hero has been on or could still get to, if every key and condition were met.
FloorSet itinerary_open_floors(const World *world);
bool itinerary_allows(const World *world, FloorRef floor);
// On the present floor.
bool itinerary_has_seen_stairs(const World *world, TerrainRef stairs);
