// Where a record was written, for a modder to go and look.
#pragma once

#include "content/content.h"

// Each is FILE:LINE, from the base game's `data` or from the mod's own folder.
typedef struct {
    Text items[2];
    int count;
} Provenance;

// For the record that begins at `place`: that place, and then the last mod's that changes it, if one does.
Provenance content_provenance(const Content *content, Place place, Arena *arena);
