// Linking how a power is aimed: its drawn area, its second aim and its steering.
#pragma once

#include "content/load/loader.h"

// Fills in the defaults of those keys, and the cells of a drawing. `entries` are those of this form of the
// power. Call it once its effects are arranged.
void aim_link(Loader *loader, const Record *record, EntryList entries, PowerDef *power);
