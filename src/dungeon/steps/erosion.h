// Shared by the styles that remove rock between rooms once they are joined: caverns, islands and platforms.
#pragma once

#include "dungeon/site.h"

// Finds the walls that must stay: a byte a cell, 1 for those. The caller frees it.
uint8_t *erosion_find_kept(const Site *site);
// How soft the rock is: smooth noise from 0 to 99, a byte a cell. The caller frees it.
uint8_t *erosion_noise(Site *site);
// Whether a wall is one cell from north to south, which shows as a face with no top.
bool erosion_is_thin_wall(const Site *site, Point at);
