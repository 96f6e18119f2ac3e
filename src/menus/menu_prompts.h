// The choices that the game waits for, and the journal that they fill.
#pragma once

#include "menus/widgets.h"

void menu_dialogue_draw(Ui *ui);
// A thin strip that offers to keep or drop a conjure.
void menu_conjure_draw(Ui *ui);
void menu_journal_draw(Ui *ui);
