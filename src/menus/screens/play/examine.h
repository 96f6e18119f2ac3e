// Everything in sight that is worth a look, and all that is known of each.
#pragma once

#include "menus/core/widgets.h"

typedef struct {
    Point at;
    SpriteRef icon;
    char name[sizeof(ItemName)];
    int rank; // lower is listed first
} Sighting;

typedef struct {
    VEC(Sighting) sightings;
    int on_show;
} MenuExamine;

// What is at `first` heads the list, even if it is only remembered.
void menu_examine_open(MenuExamine *menu, const Ui *ui, Point first);
void menu_examine_draw(MenuExamine *menu, Ui *ui);
