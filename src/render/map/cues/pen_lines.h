// Draws the hazards that have a `line` as one line that runs from cell to cell, and the stroke that is being
// aimed as it would join them. Both go over the lit picture.
#pragma once

#include "render/map/viewport.h"

void pen_lines_draw(Viewport *viewport);
