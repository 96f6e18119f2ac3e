// All that is checked by `check`, and before a mod is packed or installed.
#pragma once

#include "content/load/load.h"

// The caller frees the result, which is NULL if it would not load. `seed` is that of the floors that are
// tried.
Content *full_check_load(const ContentSources *sources, uint64_t seed, bool base_assets_too,
                         Diagnostics *diagnostics);
