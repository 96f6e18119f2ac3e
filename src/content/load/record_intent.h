// Tells whether a mod's block adds a record or changes one. `mode` says so outright; without it, the keys of
// the block and the ids that the mod's author could have known decide.
#pragma once

#include "content/load/loader.h"

BlockMode record_mode(Loader *loader, EntryList block);
// Whether the block is a record of its own, although the `id` that it gives `at` that place is also
// `other`'s. Warns if that is in doubt.
bool record_is_apart(Loader *loader, const Block *block, const Record *other, Place at, const char *id);
// Whether the file of the mod being read is one of its own, although the base game has since gained one of
// that name. `mod_has_it` says that an earlier mod brought such a file.
bool asset_is_apart(Loader *loader, AssetKind kind, const char *name, bool mod_has_it);
// Whether anything names the record, or its own keys bring it into a run.
bool record_is_in_play(const Record *record);
// The id in an earlier layer that the record's own could be a slip for; none unless one is that close.
Suggestion record_nearest_earlier(const ContentStore *store, const Record *record);
// Reports new records that can only be changes with a misspelt id. Every reference must have been read.
void records_check_spelling(Loader *loader, DefKind kind);
