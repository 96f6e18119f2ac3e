// Applies the samples of light, and the fog over remembered and unknown cells, to the art image. It touches
// every pixel, so it works on four pixels at a time.
#pragma once

#include "render/map/viewport.h"

void shade_apply(Viewport *viewport);
