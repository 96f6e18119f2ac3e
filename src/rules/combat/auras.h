// Keeps the statuses that auras give in step with who stands where.
#pragma once

#include "world/world.h"

// Returns whether any status came or went.
bool auras_settle(World *world);
