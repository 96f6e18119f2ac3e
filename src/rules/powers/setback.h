// Says why an interrupt, a push or a pull fell short: in the log, or to a forecast.
#pragma once

#include "world/world.h"

void setback_report(World *world, const StatBlock *block, Setback setback);
