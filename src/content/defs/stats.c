#include "content/defs/stats.h"

#include "content/defs/power_def.h"

const char *const POWER_KIND_NAMES[] = {"skill", "talent", "spell", NULL};
const char *const SHAPE_NAMES[] = {"ball", "cone", "line", "ring", "chain", "drawn", "between", NULL};

const char *const POOL_NAMES[POOL_COUNT + 1] = {"health", "mana", "stamina", NULL};
