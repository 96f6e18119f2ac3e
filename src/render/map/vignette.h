// Effects over the whole lit picture: a circle that opens from black on a new floor, and red edges when the
// hero is hit or low on health.
#pragma once

#include "render/map/viewport.h"

// `shown` is the part of the art image that is on screen.
void vignette_draw(Viewport *viewport, Rect shown);
