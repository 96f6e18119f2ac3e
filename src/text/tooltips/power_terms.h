// How a power is delivered, in one line, for a card that is about something else.
#pragma once

#include "text/tooltips/perspective.h"

// "Range 4, 90° cone, winds up for 1 round, cooldown 5 rounds.", as the perspective's user would cast it.
Message power_terms(const Perspective *perspective, PowerRef ref);
