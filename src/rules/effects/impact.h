// Tells where a power has landed: the player, or in a scratch world whoever reads its notes.
#pragma once

#include "world/world.h"

void impact_report(World *world, const Release *release, const Plan *area);
