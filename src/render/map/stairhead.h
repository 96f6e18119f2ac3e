// A glimpse of what lies at the foot of a stair, painted with the floor's own terrain and light.
#pragma once

#include "render/gfx/canvas.h"

// At art resolution, for the caller to free with SDL_FreeSurface. It may be NULL.
SDL_Surface *stairhead_paint(const Content *content, FloorRef floor, Promise promise);
// Its middle, at the whole zoom nearest to the map's usual one that fills the rectangle.
void stairhead_draw(Canvas *canvas, SDL_Surface *picture, Rect rect, Paint tint);
