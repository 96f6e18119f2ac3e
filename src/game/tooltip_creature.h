// A creature in words.
#pragma once

#include "world/world.h"

// DETAIL_SPECIMEN is as full, of one that is not on the map.
typedef enum { DETAIL_BRIEF, DETAIL_FULL, DETAIL_SPECIMEN } CreatureDetail;

void tooltip_of_creature(const World *world, const StatBlock *block, CreatureDetail detail, Tooltip *tooltip);
