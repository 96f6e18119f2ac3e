// The keys of animations, and the parts of a light and of a cue.
#pragma once

#include "content/load/codec.h"

extern const KindInfo ANIMATION_KIND;
extern const Field LIGHT_PARTS[], CUE_PARTS[];

#define LIGHT_HELP "The light it gives: strength in percent, radius in tenths of a cell."
