// The revisions, as the class screen lists them and as a win announces one.
#pragma once

#include "menus/core/ui.h"

// Those up to `chosen` are in force, and those above `highest` are still shut.
void ladder_draw(Ui *ui, Rect sheet, RevisionRef chosen, RevisionRef highest);
// A panel that stands on `foot`, whose height is not used. Its button has the intent `play`.
void ladder_draw_opened(Ui *ui, Rect foot, RevisionRef opened, Intent play);
