// The steps that build a floor. Each returns false, through site_fail, to give up the attempt.
#pragma once

#include "dungeon/site.h"

// A layout opens the site and shapes it. It may leave the entry, the exit and the boss's cell unchosen.
bool layout_packed(Site *site); // layout.c, in the style that the theme names

// These follow every layout, in this order.
bool build_landmarks(Site *site); // landmarks.c: stairs, boss and arena, residents
bool build_dressing(Site *site);  // dressing.c: clues, patches, lamps, clutter and scatter
bool build_monsters(Site *site);  // monsters.c: sigils, uniques and groups
bool build_loot(Site *site);      // loot_and_traps.c
bool build_traps(Site *site);     // loot_and_traps.c
bool verify_site(Site *site);     // verify.c: all that matters can be reached
