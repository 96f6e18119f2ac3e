// The keys that nearly every kind of record begins with: its id, its name and how it merges.
#pragma once

#include "content/load/codec.h"

extern const Field HEAD_FIELDS[];

// clang-format off
#define HEAD_ROWS {"", AT(head), AS_INLINE(HEAD_FIELDS)}
// clang-format on
