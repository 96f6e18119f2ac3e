// Puts an attempt at a trial into words.
#pragma once

#include "tools/scenario/attempt.h"

// The `do` lines that would play it again, each ended by a semicolon.
const char *solution_write(const Attempt *attempt, Arena *arena);
