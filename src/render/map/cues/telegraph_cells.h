// Paints each foe's attack on the ground, with an outline of its own.
#pragma once

#include "render/map/viewport.h"

void telegraph_cells_draw(const Viewport *viewport);
