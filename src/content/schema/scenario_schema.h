// The keys of a scenario, and how its steps are written.
#pragma once

#include "content/load/codec.h"

extern const KindInfo SCENARIO_KIND;
extern const Form STEP_FORMS[];
