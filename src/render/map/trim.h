// Decoration along the edges of rooms. It exists only in the picture, so it changes no floor, rule or save.
#pragma once

#include "render/map/viewport.h"

// What the theme draws on the bare floor at a cell, or 0.
TerrainRef trim_at(const Viewport *viewport, Point at);
