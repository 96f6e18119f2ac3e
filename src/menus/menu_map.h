// The whole floor as far as it is known, and the places on it to travel to.
#pragma once

#include "menus/widgets.h"
#include "render/renderer.h"

void menu_map_draw(Ui *ui, Renderer *renderer);
