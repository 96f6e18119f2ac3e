// A creature's card, from the brief one on the map to the whole page.
#pragma once

#include "protocol/card.h"
#include "world/world.h"

// DETAIL_SPECIMEN is as full, of one that is not on the map.
typedef enum { DETAIL_BRIEF, DETAIL_FULL, DETAIL_SPECIMEN } CreatureDetail;

Card card_of_creature(const World *world, const StatBlock *block, CreatureDetail detail);
