// A face in a frame, wherever a screen shows who is speaking, chosen or described.
#pragma once

#include "menus/core/widgets.h"

// On a ground of the picture's own colour. It takes a bust or any smaller sprite.
void portrait_draw(Ui *ui, Rect rect, SpriteRef picture, Colour edge);
