// The panel beside a run's ending: the deeds that the run did, and those that are nearest now.
#pragma once

#include "menus/core/menu_context.h"

// It takes as much height as it needs. A run that is unscored or only watched has none.
void gains_draw(MenuContext *menus, Point corner, int width);
