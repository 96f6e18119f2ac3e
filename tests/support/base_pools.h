// The places of the base game's resources, for tests that name them. The game itself knows only health.
#pragma once

#include "content/defs/stats.h"

enum { POOL_MANA = 1, POOL_STAMINA, BASE_POOLS };
#define STAT_MAX_MANA ((Stat)(STAT_MAX_HP + POOL_MANA))
#define STAT_MAX_STAMINA ((Stat)(STAT_MAX_HP + POOL_STAMINA))
