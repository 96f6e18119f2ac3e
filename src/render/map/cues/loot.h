// Draws what lies on the ground so that it cannot be taken for scenery: it floats, glints and glows.
#pragma once

#include "render/map/viewport.h"

void loot_draw(Viewport *viewport, Point cell);
