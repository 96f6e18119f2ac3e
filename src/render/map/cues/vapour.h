// Draws clouds and blasts as single shapes that run from cell to cell. Both go over the lit picture.
#pragma once

#include "render/map/viewport.h"

void vapour_draw_clouds(Viewport *viewport);
void vapour_draw_blasts(Viewport *viewport);
