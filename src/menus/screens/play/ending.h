// The screen that ends a run.
#pragma once

#include "menus/core/widgets.h"

enum { ENDING_FADE = 600 };

// `age` is how long it has been shown. A watcher is offered no run of their own.
void menu_ending_draw(Ui *ui, bool watching, Millis age);
