// The sheet that accounts for a death, shown through the last steps before it.
#pragma once

#include "menus/core/widgets.h"
#include "save/film/last_turns.h"

// It takes the top left of `space`, and leaves out the least harms if there is no room for them.
void film_draw_damage(Ui *ui, Rect space, const LastTurns *last, int place);
