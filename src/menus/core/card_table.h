// The table of a card: what an item gives, beside what the worn one gives.
#pragma once

#include "menus/core/ui.h"

// 0 if it has none.
int card_table_height(const Card *card);
void card_table_draw(Ui *ui, const Card *card, Point at, int width);

// Its facts side by side, each a value of that size over a label.
void card_facts_draw(Ui *ui, const Card *card, Point at, int width, int size);
