// The keys of [way], [reward] and [wager].
#pragma once

#include "content/load/kind_table.h"

extern const KindInfo WAY_KIND, REWARD_KIND, WAGER_KIND;
extern const Field POOLED_UNIQUE_PARTS[];
