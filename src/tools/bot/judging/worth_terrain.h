// What the ground is worth against foes who gain or suffer by it.
#pragma once

#include "tools/bot/judging/guess.h"

// Of how the foes that mind terrain would fare after a change to it.
Worth worth_of_terrain_change(Outlook *outlook, TerrainChange change);
// Of what a foe that minds terrain would undergo at a cell.
Worth worth_of_foe_at(Outlook *outlook, const ActorView *foe, Point at, TerrainChange change);
