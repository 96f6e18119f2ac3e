// The table of a card: what an item gives, beside what the worn one gives.
#pragma once

#include "menus/core/ui.h"

// 0 if it has none.
int card_table_height(const Card *card);
void card_table_draw(Ui *ui, const Card *card, Point at, int width);

// Side by side, each a value of that size over a label.
void card_facts_draw(Ui *ui, const CardFact *facts, int count, Point at, int width, int size);
// How many go in a row: all of them, or half if they would be hard to read.
int card_facts_across(Ui *ui, const Card *card, int width, int size);
