// Finds every source of light and adds it to the viewport's samples, with shadows. No pixel changes here:
// shade.h applies the samples once the art is drawn.
#pragma once

#include "render/map/viewport.h"

void lights_cast(Viewport *viewport);
// What multiplies the colours of a creature at `position`. Valid between lights_cast and shade_apply.
Rgb lights_on_figure(const Viewport *viewport, Position position);
