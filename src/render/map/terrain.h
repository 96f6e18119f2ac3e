// Draws everything that lies flat: floors, walls, pools, decals and hazards on the ground.
#pragma once

#include "render/map/viewport.h"

// Clears the art image first.
void terrain_draw(Viewport *viewport);
