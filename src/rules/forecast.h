// What a release would do to its victims, found by running its effects on copies of them.
#pragma once

#include "rules/area.h"

// Completes the victims of a plan that area_fill has laid out, and adds whoever else is hurt or healed by
// what follows at once: chained powers, hooks, exploding barrels, and what the pushed are pushed into.
// A plan with no power is of something released already, whose user may be gone.
void forecast_victims(const Viewer *viewer, const Release *release, Plan *plan);
