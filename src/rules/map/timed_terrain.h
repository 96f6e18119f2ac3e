// Terrain that lasts a time, after which its cell is as it was.
#pragma once

#include "world/world.h"

void timed_terrain_lay(World *world, Point at, TerrainRef terrain, int rounds);
// Puts back every cell whose time is up, unless something else has changed it since.
void timed_terrain_expire(World *world);
