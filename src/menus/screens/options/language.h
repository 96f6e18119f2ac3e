// Choosing the language.
#pragma once

#include "menus/core/widgets.h"

// The values of the screen's INTENT_OWNs. The index of a choice is its row: 0 follows the system.
enum { LANGUAGE_LEAVE, LANGUAGE_CHOOSE };

// A button that opens the screen. Its globe is for those who cannot read the present language.
void language_button(Ui *ui, Rect rect, Message label);
