// The screens that interrupt a run or end it.
#pragma once

#include "menus/widgets.h"

void menu_pause_draw(Ui *ui);
void menu_help_draw(Ui *ui);
// A watcher is offered no run of their own.
void menu_ending_draw(Ui *ui, bool watching);
