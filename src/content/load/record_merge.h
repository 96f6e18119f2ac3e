// Gathers the blocks that share an id, across files and mods, into records.
#pragma once

#include "content/load/loader.h"

// Adds one block to the record that has its id. A mod's blocks wait for records_finish_mod.
void records_merge(Loader *loader, DefKind kind, Place place, EntryList block);
void records_finish_mod(Loader *loader);
// Drops removed records and gives the rest their DefRefs.
void records_number(Loader *loader, DefKind kind);
