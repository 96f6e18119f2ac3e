// The text of a card in full, on as many pages as it needs.
#pragma once

#include "menus/core/ui.h"

// Draws the page that `ui` is turned to and, if there are more, the button that turns it.
void card_pages_draw(Ui *ui, const WordedCard *words, Rect room);
