// Draws each record of the data in the places that show it, which no walk could reach in time.
#pragma once

#include "support/ui.h"

// `see` is called after each frame, with the kind of thing drawn. Of the most numerous kinds, only one in
// `stride` is drawn. A run must be in play.
void specimens_draw(const Player *player, int stride, void (*see)(const char *kind));
