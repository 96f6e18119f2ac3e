// The choices that the game waits for.
#pragma once

#include "game/talk_memory.h"
#include "menus/widgets.h"

void menu_dialogue_draw(Ui *ui, const TalkMemory *talks);
// A thin strip that offers to keep or drop a conjure.
void menu_conjure_draw(Ui *ui);
