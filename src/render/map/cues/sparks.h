// The strokes of light from which flourishes and ceremonies are drawn.
#pragma once

#include "render/map/viewport.h"

enum { SPARK = MATERIAL_UNLIT | MATERIAL_GLOW | MATERIAL_FIGURE, RAYS = 12 };

// 0 until `from`, and 1 from `to`.
static inline float share_between(float value, float from, float to) {
    return fminf(1, fmaxf(0, (value - from) / (to - from)));
}

// One cell long, `turn` of the way clockwise from north.
Position sparks_heading(float turn);
Point sparks_out_from(Point centre, Position heading, float pixels);
void sparks_bead(const Viewport *viewport, Point at, Colour colour);
// Long and short rays that fly outward and leave the middle clear.
void sparks_rays(const Viewport *viewport, Point centre, float progress, float reach, Colour colour);
