// The choices that the game waits for.
#pragma once

#include "menus/core/widgets.h"
#include "save/talk_memory.h"

void menu_dialogue_draw(Ui *ui, const TalkMemory *talks);
// A thin strip that offers to keep or drop a conjure.
void menu_conjure_draw(Ui *ui);
