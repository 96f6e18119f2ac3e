// The Player in the workshop's painter.
#pragma once

#include "menus/screens/modding/painter/painter.h"
#include "support/ui_ways.h"

// From the title screen.
void painter_launch(Player *player);
const Painting *painter_in_hand(const Player *player);
void painter_click(Player *player, PainterButton button, int index);
Point painter_point(const Player *player, Point cell);
void painter_type(Player *player, const char *text);
// Loads the brush with the first that a search finds.
void painter_find(Player *player, const char *name);
void painter_drag(Player *player, Point from, Point to);
// Finds a thing and puts it in one cell.
void painter_put(Player *player, const char *name, Point cell);
