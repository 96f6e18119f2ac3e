#include "content/defs/stats.h"

const char *const POOL_NAMES[POOL_COUNT + 1] = {"health", "mana", "stamina", NULL};
