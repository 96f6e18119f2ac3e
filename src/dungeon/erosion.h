// Shared by the styles that remove rock between rooms once they are joined: caverns, islands and platforms.
#pragma once

#include "dungeon/site.h"

// A byte a cell, for the caller to free: 1 where a wall must stay.
uint8_t *erosion_find_kept(const Site *site);
// A smooth field over the site, from 0 to 99; likewise a byte a cell.
uint8_t *erosion_noise(Site *site);
// Whether a wall is one cell from north to south, which shows as a face with no top.
bool erosion_is_thin_wall(const Site *site, Point at);
