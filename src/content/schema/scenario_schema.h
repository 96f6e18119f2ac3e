// The keys of scenarios and trials, and how their steps are written.
#pragma once

#include "content/load/codec.h"

extern const KindInfo SCENARIO_KIND, TRIAL_KIND;
extern const Field ROOM_FIELDS[];
extern const Form STEP_FORMS[];
