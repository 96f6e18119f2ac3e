// Says why an interrupt, a push or a pull fell short: in the log, or to a forecast.
#pragma once

#include "world/world.h"

void fail_reason_report(World *world, const StatBlock *block, FailReason fail_reason);
