// A deed as every screen shows it: its medal, how near it is, and what it opens.
#pragma once

#include "menus/core/widgets.h"
#include "save/progress.h"

// The sides at which a medal's pixels are whole.
enum { MEDAL_SMALL = 64, MEDAL_LARGE = 96 };
enum { MEDAL_ENTRY_HEIGHT = 72 };

// Gold if `count` has reached the goal, and otherwise of iron.
void medal_draw(Ui *ui, Rect rect, const DeedDef *deed, int count);
// A small medal, with the name, the task and what it opens beside it.  It is at least MEDAL_ENTRY_HEIGHT
// high.
void medal_draw_entry(Ui *ui, Rect rect, const DeedDef *deed, int count);
// The height at which its task need not be set smaller.
int medal_entry_height(Ui *ui, int width, const DeedDef *deed);
void medal_meter(Ui *ui, Rect rect, const DeedDef *deed, int count);
// "Glyph: Echo". It lasts a frame, as does the next.
Message medal_option(const Ui *ui, Unlock option);
// How many are done: "3 of 40".
Message medal_tally(const Ui *ui, const Progress *progress);
void medal_padlock(Ui *ui, Point centre);
