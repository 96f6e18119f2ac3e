// The whole floor as far as it is known, and the places on it to travel to.
#pragma once

#include "menus/core/widgets.h"
#include "render/map/renderer.h"

void menu_map_draw(Ui *ui, Renderer *renderer);
