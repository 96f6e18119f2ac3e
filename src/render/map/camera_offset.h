// How far the camera looks away from the hero, so that the foes in sight are clear of the HUD.
#pragma once

#include "render/map/renderer.h"
#include "render/playback/animator.h"

// Sets `offset`, in cells, gliding to the best framing about `centre`. `cell` is a cell's side in pixels. An
// offset is kept for as long as it hides nothing, because a map that slides about between turns spoils the
// aim of the mouse.
void camera_offset_update(Glide *offset, const Animator *animator, const Canvas *canvas,
                          const MapMarks *marks, Position centre, int cell, Millis now);
