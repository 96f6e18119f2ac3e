// Draws everything that stands: props, loot and creatures, from back to front.
#pragma once

#include "render/map/viewport.h"

void figures_draw(Viewport *viewport);
