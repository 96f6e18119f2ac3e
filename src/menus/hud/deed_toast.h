// Announces each deed as it is done, on a plaque at the side of the map that takes no input.
#pragma once

#include "menus/core/widgets.h"

// Zeroed is none.
typedef struct {
    VEC(DeedRef) waiting; // the first is on show
    bool is_shown;
    Millis since;
} DeedToasts;

// A plaque's time runs from the frame that first draws it. Returns whether this is that frame.
bool deed_toast_draw(DeedToasts *toasts, Ui *ui);
// Whether it needs every frame just now.
bool deed_toast_moving(const DeedToasts *toasts, Millis now);
