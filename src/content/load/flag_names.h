// Reads the names of plot flags, and notes which flags the data sets and which it reads.
#pragma once

#include "content/load/codec.h"

extern const Codec FLAG_CODEC;         // a flag that a formula reads
extern const Codec MAIN_FLAG_CODEC;    // one that an effect sets
extern const Codec CLEARED_FLAG_CODEC; // one that an effect clears

bool flag_name_is_known(Loader *loader, Span text);
