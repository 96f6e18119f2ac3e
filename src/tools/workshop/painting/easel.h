// The painting in hand. The engine keeps it, so that it outlasts runs and reloads, and lends it to the menus.
#pragma once

#include "save/save_notice.h"
#include "tools/workshop/painting/stroke.h"

// Zeroed is empty.
typedef struct Easel {
    Painting painting;
    BrushStroke stroke;
    bool is_in_play;   // the workshop's run is on this painting
    bool is_on_trial;  // the painting is being played as a trial, in place of the workshop's run
    bool was_saved;    // by the last attempt
    SaveNotice report; // of that attempt
} Easel;
