// How resources are saved. They go by id, so that a save survives mods that add or reorder them: health, mana
// and stamina by their place in the list `pools`, and any others as pairs in `resources`.
#pragma once

#include "world/serial/state_json.h"

extern const StateCodec POOL_ID_CODEC; // a Pool
extern const StateCodec LISTED_POOLS_CODEC, NAMED_POOLS_CODEC;

// For a struct's `int pools[POOL_COUNT]`.
// clang-format off
#define POOL_ROWS \
    {"pools", AT(pools), AS_CUSTOM(LISTED_POOLS_CODEC)}, \
    {"resources", AT(pools), AS_CUSTOM(NAMED_POOLS_CODEC)}
// clang-format on
