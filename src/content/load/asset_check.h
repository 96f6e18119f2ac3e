// What loading can tell of a picture or a sound from its first bytes. `check` goes on to decode it.
#pragma once

#include "content/load/loader.h"

// Reports a mod's asset that could not be used. `start` is the first bytes of it.
void asset_check(Loader *loader, Place place, AssetKind kind, Span start);
// Warns of a picture or a sound in a format that is not read.
void asset_check_ending(Loader *loader, Place place, AssetKind kind);
