// What follows a cast through the terrain: fire that spreads round by round, and what that sets off.
#pragma once

#include "protocol/plan.h"
#include "rules/preview/viewer.h"

// Fills the aftermath of a whole plan, as far as the viewer knows the map. Whatever may happen is included.
void aftermath_trace(const Viewer *viewer, const StatBlock *user, Plan *plan);
