// Chooses the sound of each of the hero's steps: by the ground, and from several takes so that it varies.
#pragma once

#include "base/rng.h"
#include "content/content.h"
#include "protocol/scene.h"

enum { MOST_STEP_TAKES = 9 };

// Zeroed is ready.
typedef struct {
    Rng rng;
    int take; // the last one, from 0
} Footsteps;

// What lies on the cell speaks before its ground, and that before the rules' `cue_step`. A sound NAME has the
// further takes NAME_2, NAME_3 and so on, if there are such files, and none is heard twice running.
SoundRef footsteps_next(Footsteps *footsteps, const Content *content, const CellView *cell);
