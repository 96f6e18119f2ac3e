// Gathers the blocks that share an id, across files and mods, into records.
#pragma once

#include "content/load/loader.h"

// What a block calls itself. A power has a name, a number or both; a plot has both.
typedef struct {
    const char *name;
    int number;
    Place place; // start with the block's
} Identity;

// False after an error.
bool record_identify(Loader *loader, DefKind kind, EntryList block, Identity *identity);
// Tells the loader's listener of those among `lines` that name the record.
void record_tell_of_ids(const Loader *loader, const Record *record, EntryList lines, DefRef ref);
// Adds one block to the record that has its id. A mod's blocks wait for records_finish_mod.
void records_merge(Loader *loader, DefKind kind, Place place, EntryList block);
void records_finish_mod(Loader *loader);
// Drops removed records and gives the rest their DefRefs.
void records_number(Loader *loader, DefKind kind);
