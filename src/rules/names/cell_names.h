// The names that ask about a cell, or about what lies near one.
#pragma once

#include "rules/names/lookup.h"

int64_t cell_names_read(const NameLookup *lookup);
