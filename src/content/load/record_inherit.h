// Decides which lines are in force: later blocks over earlier, a record over its base, a power over its type.
#pragma once

#include "content/load/loader.h"

// Fills Record.entries. Call it for types before powers.
void records_inherit(Loader *loader, DefKind kind);
// A power's entries with its `empowered_` keys applied; empty if it has none.
EntryList entries_empowered(Loader *loader, EntryList entries);
