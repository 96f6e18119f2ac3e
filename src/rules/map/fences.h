// The moves that hazards and statuses refuse with `bars`.
#pragma once

#include "rules/preview/viewer.h"

// Whether `block` is refused a step from where it is.
bool fences_bar_step(const Viewer *viewer, const StatBlock *block, Point to);
// Whether it is refused any other move between these cells.
bool fences_bar_move(const Viewer *viewer, const StatBlock *block, Point from, Point to);

// False if nothing on this floor could refuse it a step.
bool fences_may_bar(const World *world, const StatBlock *block);
// Makes a barrier of each cell that it could not step to from where it is.
void fences_close(const Viewer *viewer, const StatBlock *block, Grid *grid);
