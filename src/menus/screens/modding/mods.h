// Switching mods on and off, and putting them in order.
#pragma once

#include "content/mods/mod_list.h"
#include "menus/core/widgets.h"

void menu_mods_draw(Ui *ui, const ModList *list);
