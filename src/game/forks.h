// Where stairs down lead, and the choice among them.
#pragma once

#include "protocol/route_views.h"
#include "world/world.h"

// The stairs in a cell, as a terrain.
TerrainRef forks_stairs_at(const World *world, Point at);
// All that those stairs down offer, without who waits there. It is empty if they are shut.
ForkView forks_beyond(const World *world, TerrainRef stairs);
