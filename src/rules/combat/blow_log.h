// The log's sentences for hits, misses and other damage. The target must be in view.
#pragma once

#include "rules/combat/combat.h"

// After the health has been taken.
void blow_log_damage(World *world, const StatBlock *target, int damage, Cause cause);
void blow_log_miss(World *world, const StatBlock *target, Cause cause);
