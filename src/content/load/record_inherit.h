// Decides which lines are in force: later blocks over earlier, a record over its base, a power over its type.
#pragma once

#include "content/load/loader.h"

// Fills Record.entries. Call it for types before powers.
void records_inherit(Loader *loader, DefKind kind);
// The same for one record, when the rest are done. `earlier` has the lines that it changes, or is NULL.
void record_inherit_alone(Loader *loader, Record *record, const Record *earlier);
// The record that its `base` names. 0 if it names none, or after an error.
DefRef record_find_base(Loader *loader, const Record *record);
// A power's entries with its `empowered_` keys applied; empty if it has none.
EntryList entries_empowered(Loader *loader, EntryList entries);
