// The stages that build a floor. Each returns false, through site_fail, to give up the attempt.
#pragma once

#include "dungeon/site.h"

// A layout opens the site and shapes it. It may leave the entry, the exit and the boss's cell unchosen.
bool layout_drawn(Site *site);
bool layout_rooms(Site *site);

// These follow every layout, in this order.
bool stage_landmarks(Site *site); // stairs, boss and arena, residents
bool stage_dress(Site *site);     // the theme's scatter
bool stage_monsters(Site *site);
bool stage_loot(Site *site);
bool stage_traps(Site *site);
bool stage_verify(Site *site);
