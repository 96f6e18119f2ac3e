#include "content/defs/stats.h"

#include "content/defs/power_def.h"

const char *const POWER_KIND_NAMES[] = {"skill", "talent", "spell", NULL};
const char *const SHAPE_NAMES[] = {"ball",  "cone",    "line",  "ring", "chain",
                                   "drawn", "between", "floor", NULL};
