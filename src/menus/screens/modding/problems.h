// Mistakes in the data, and news of reloading it.
#pragma once

#include "menus/core/widgets.h"

// What is being played while the files on disk have errors.
typedef enum { DATA_CURRENT, DATA_LAST_GOOD, DATA_WITHOUT_MODS } DataState;

// `back` closes it.
void menu_problems_draw(Ui *ui, const Diagnostics *problems, DataState state, Intent back);
// A small button that opens them while there are any, or else a word of news if `just_reloaded`.
void menu_problems_draw_badge(Ui *ui, const Diagnostics *problems, bool just_reloaded);
