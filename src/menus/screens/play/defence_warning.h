// Warns when a status or a sustained power that was protecting the hero ends in the middle of a fight.
#pragma once

#include "menus/core/widgets.h"

// The words of the warning, or an empty line. `before` is the hero as it was before `command`.
Line defence_warning_after(const Ui *ui, const HeroView *before, Command command);
// Draws nothing for an empty line.
void defence_warning_draw(Ui *ui, const Line *warning);
