// Draws the two rewards of a fight: a blow turned on its own side, and a sigil written for the hero.
#pragma once

#include "render/map/viewport.h"

// A written sigil in its cell: traced as it appears, and running down like a clock as it fades.
void flourishes_draw_sigil(Viewport *viewport, Point cell);
void flourishes_draw(Viewport *viewport);
