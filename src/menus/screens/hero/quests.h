// The quests that the hero knows of, and for the one pointed at, what to do next and where.
#pragma once

#include "menus/core/widgets.h"

void menu_journal_draw(Ui *ui);
