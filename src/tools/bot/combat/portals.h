// Portals: hazards that send whoever steps in to the next cell of a mark.
#pragma once

#include "tools/bot/outlook.h"

// Makes for a foe that will not come through a portal of the hero's, opening one if need be, when that is
// quicker than walking.
bool portals_close_in(Outlook *outlook);
