// Whether a creature could get somewhere on its own feet or wings, whoever stands in the way just now.
#pragma once

#include "rules/preview/viewer.h"

// Whether it could step onto `goal` within `most_steps`.
bool reach_can_walk_to(const Viewer *viewer, const StatBlock *block, Point goal, int most_steps);
// Whether bars, a chasm or its confinement to some terrain keep a foe from the hero, and none of its powers
// reaches that far. It goes by the map as the player knows it.
bool reach_is_kept_off(const World *world, const StatBlock *foe);
