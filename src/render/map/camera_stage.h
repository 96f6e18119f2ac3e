// Keeps the camera on a stage: a sealed arena, or a floor that is all in the light, such as the camp.
#pragma once

#include "render/map/renderer.h"
#include "render/playback/animator.h"

// Zeroed follows the hero freely.
typedef struct {
    Rect arena;     // the latest
    bool sealed;    // it is shut now
    Period turning; // toward it, or back to the hero
} CameraStage;

void camera_stage_update(CameraStage *stage, const Animator *animator, Rect arena, Millis now);
// One step less than `zoom` where that alone would show the whole arena, and labels would stay legible.
int camera_stage_zoom(const CameraStage *stage, const Canvas *canvas, int zoom);
// `zoom`, or up to two thirds more if the whole arena then still lies between the HUD's side panels.
int camera_stage_close_up(const CameraStage *stage, const Canvas *canvas, int zoom);
// Where to look in place of `focus`. `cell` is a cell's side in pixels, and `turned` is the progress of
// `turning`.
Position camera_stage_focus(const CameraStage *stage, const Animator *animator, const Canvas *canvas,
                            int cell, Position focus, float turned);
