// A wide sheet with a list on the left and, on the right, whatever in it was last pointed at.
#pragma once

#include "menus/core/widgets.h"
#include "text/tooltips/cards.h"

enum { BROWSER_ROW_PITCH = 42 };

typedef struct {
    Rect sheet, list, page;
    int tabs_left;
} Browser;

typedef struct {
    SpriteRef icon;
    const char *label;
    const char *detail, *tag; // under it and at its end; may be NULL
    Colour tag_colour;
    Intent press;
} BrowserRow;

Browser browser_begin(Ui *ui, const char *heading);
// How many rows a page holds.
int browser_rows(const Browser *browser);
// Returns whether it is the one pointed at. `place` counts within the page.
bool browser_row(Ui *ui, const Browser *browser, int place, const BrowserRow *row, bool on_show);
void browser_tab(Ui *ui, const Browser *browser, int place, const char *label, Intent intent, bool open);
void browser_show(Ui *ui, const Browser *browser, const Card *card);
void browser_show_nothing(Ui *ui, const Browser *browser, const char *why);
void browser_pager(Ui *ui, const Browser *browser, int pages);
