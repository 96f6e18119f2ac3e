// The screens that interrupt a run.
#pragma once

#include "menus/core/widgets.h"

void menu_pause_draw(Ui *ui);
void menu_help_draw(Ui *ui);
