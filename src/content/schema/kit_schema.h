// The keys of a starting kit.
#pragma once

#include "content/load/codec.h"

extern const KindInfo KIT_KIND;
