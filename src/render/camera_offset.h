// How far the camera looks away from the hero, so that the foes in sight are clear of the HUD.
#pragma once

#include "render/renderer.h"
#include "render/animator.h"

// `lean` is in cells, and `cell` in pixels. It holds still for as long as it serves, because a map that
// slides about between turns spoils the aim of the mouse.
void lean_follow(Glide *lean, const Stage *stage, const Canvas *canvas, const MapMarks *marks, int cell,
                 Millis now);
