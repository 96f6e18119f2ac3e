// Warnings drawn over the map: low health, and a defence that has just ended.
#pragma once

#include "menus/core/widgets.h"

// By the threshold in the player's settings.
bool hud_health_is_low(const Ui *ui);
void hud_draw_low_health(Ui *ui);
// A `name` of NULL means that none has ended.
void hud_draw_lost_defence(Ui *ui, const char *name);
