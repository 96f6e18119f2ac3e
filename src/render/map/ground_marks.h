// Paints ranges, areas and dangers on the lit ground, but under whatever stands on it.
#pragma once

#include "render/map/viewport.h"

void ground_marks_draw(Viewport *viewport);
