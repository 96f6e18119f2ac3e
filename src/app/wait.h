// How long the main loop may sleep, in milliseconds. Each part says how long it can wait, or -1 for ever.
#pragma once

#include "base/geometry.h"

static inline int wait_sooner(int one, int other) {
    return one < 0 || other < 0 ? int_max(one, other) : int_min(one, other);
}
