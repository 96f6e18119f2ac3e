// The keys of the records that make one run's floors differ from another's.
#pragma once

#include "content/load/codec.h"

extern const KindInfo ELITE_KIND, PACK_KIND, TWIST_KIND, CHANGE_KIND;
extern const Field PATCH_PARTS[];

#define AS_SCATTER AS_REF_AMOUNT("TERRAIN", AS_REF(KIND_TERRAIN), "PERCENT", 0, 100, "1")
