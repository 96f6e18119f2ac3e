// An `approach` of the greatest weight is no matter of chance: the floor always has that room.
#pragma once

#include "content/content.h"

enum { FIRST_WEIGHT = 10000 };

// The last such room, which comes right after the stairs while the others lie further in; 0 if there is none.
static inline VaultRef first_room_of(const FloorDef *floor) {
    VaultRef first = 0;
    EACH (const RefAmount, approach, floor->approaches)
        if (approach->amount == FIRST_WEIGHT)
            first = approach->ref;
    return first;
}
