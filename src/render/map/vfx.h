// Draws the visual effects of powers (bursts, projectiles and beams) over the terrain and the figures.
#pragma once

#include "render/map/viewport.h"

void vfx_draw(Viewport *viewport);
