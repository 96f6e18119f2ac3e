// Choosing a class.
#pragma once

#include "menus/screens/title/new_run.h"

// Zeroed is ready. Owns its list.
typedef struct {
    VEC(HeroView) heroes; // each class as its run would begin, gear and all
    int described;        // the place of the last card pointed at
} MenuClasses;

void menu_classes_draw(MenuClasses *menu, Ui *ui, const NewRun *run);
