// The names that take a mark.
#pragma once

#include "rules/names/lookup.h"

int64_t mark_names_read(const NameLookup *lookup);
