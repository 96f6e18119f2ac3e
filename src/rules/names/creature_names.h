// The names that ask about a creature.
#pragma once

#include "rules/names/lookup.h"

// `who` must not be NULL.
int64_t creature_names_read(const NameLookup *lookup);
