// How far the camera looks away from the hero, so that the foes in sight are clear of the HUD.
#pragma once

#include "render/animator.h"
#include "render/renderer.h"

// `offset` is in cells, and `cell` in pixels. It holds still for as long as it serves, because a map that
// slides about between turns spoils the aim of the mouse.
void camera_offset_update(Glide *offset, const Animator *animator, const Canvas *canvas,
                          const MapMarks *marks, int cell, Millis now);
