// Gives keys and the mouse their meanings. Keys are bound by where they lie and named by what is printed on
// them.
#pragma once

#include "menus/input.h"
#include "render/canvas.h"

// False if the event means nothing to the menus.
bool input_translate(const SDL_Event *event, const Canvas *canvas, Millis now, Input *input);
// For the keyboard layout now in use.
void input_label_keys(KeyLabels *labels);
