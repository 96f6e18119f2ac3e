// Draws a theme's dust, snow, embers and rain. Each speck is a function of its cell and the time, so none is
// stored.
#pragma once

#include "render/map/viewport.h"

void weather_draw(Viewport *viewport);
