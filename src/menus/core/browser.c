#include "menus/core/browser.h"

#include "menus/core/card_pages.h"
#include "menus/core/card_table.h"
#include "menus/core/portrait.h"

enum {
    WIDTH = 1000,
    HEIGHT = 640,
    LIST_WIDTH = 300,
    FOOT = 28,
    CREST = 84,
    FACT_WIDTH = 94,
    TABS_INDENT = 176,
    TAB_PITCH = 116
};

Browser browser_begin(Ui *ui, const char *heading) {
    Rect sheet = rect_centred(rect_centre(ui->bounds), WIDTH, HEIGHT);
    Rect room = widget_sheet_begin(ui, sheet, heading);
    int indent = LIST_WIDTH + 2 * PADDING;
    canvas_fill(ui->canvas, (Rect){room.x + LIST_WIDTH + PADDING - 1, room.y, 1, room.height},
                paint_faded(HUE_BRASS, 22));
    return (Browser){sheet,
                     {room.x, room.y, LIST_WIDTH, room.height - FOOT},
                     {room.x + indent, room.y + 6, room.width - indent - 8, room.height - 6},
                     int_max(room.x + TABS_INDENT, widget_sheet_heading_end(ui, sheet, heading))};
}

int browser_rows(const Browser *browser) {
    return browser->list.height / BROWSER_ROW_PITCH;
}

bool browser_row(Ui *ui, const Browser *browser, int place, const BrowserRow *row, bool on_show) {
    Rect rect = {browser->list.x, browser->list.y + place * BROWSER_ROW_PITCH, LIST_WIDTH,
                 BROWSER_ROW_PITCH - 4};
    bool pointed = ui_add_spot(ui, menu_spot(rect, row->press));
    TextStyle tag = flush_right(style_heavy(13, row->tag_colour ? row->tag_colour : INK_QUIET));
    widget_well(ui, rect, pointed);
    canvas_sprite(ui->canvas, row->icon, (Rect){rect.x + 3, rect.y + 3, 32, 32}, paint_opaque(HUE_WHITE));
    int tag_width =
        row->tag ? canvas_text(ui->canvas, row->tag, (Point){rect_right(rect) - 8, rect.y + 11}, tag) : 0;
    Rect words = {rect.x + 44, rect.y, rect.width - 58 - tag_width, row->detail ? 22 : rect.height};
    widget_label(ui, words, style_text(15, pointed || on_show ? INK_GOLD : INK_PLAIN), row->label);
    if (row->detail)
        widget_label(ui, (Rect){words.x, rect.y + 20, words.width, 16}, style_text(12, INK_QUIET),
                     row->detail);
    return pointed;
}

void browser_tab(Ui *ui, const Browser *browser, int place, const char *label, Intent intent, bool open) {
    Rect rect = {browser->tabs_left + place * TAB_PITCH, browser->sheet.y + 12, TAB_PITCH - 6, 26};
    widget_tab(ui, menu_spot(rect, intent), label, 14, open);
}

void browser_show(Ui *ui, const Browser *browser, const Card *card) {
    Rect page = browser->page;
    int left = page.x + CREST + PADDING + 2;
    Rect crest = {page.x, page.y, CREST, CREST};
    if (card->portrait)
        portrait_draw(ui, crest, card->portrait, HUE_BRASS);
    else
        widget_crest(ui, crest, card->icon, false);
    WordedCard shown = ui_word_card(ui, card);
    widget_label(ui, (Rect){left, page.y - 4, rect_right(page) - left, 36},
                 style_title(28, card->title.colour ? card->title.colour : INK_GOLD), shown.title.text);
    int facts = card->facts.count * FACT_WIDTH;
    widget_message(ui, (Rect){left, page.y + 28, rect_right(page) - facts - left, 28},
                   style_text(14, INK_QUIET), card->subtitle);
    card_facts_draw(ui, card->facts.items, card->facts.count, (Point){rect_right(page) - facts, page.y + 41},
                    facts, 20);
    widget_rule(ui, (Point){page.x, page.y + CREST + 12}, page.width);
    Rect body = {page.x, page.y + CREST + 24, page.width, page.height - CREST - 24};
    card_pages_draw(ui, &shown, body);
}

void browser_show_nothing(Ui *ui, const Browser *browser, const char *why) {
    widget_label(ui, browser->page, centred(style_text(16, INK_QUIET)), why);
}

void browser_pager(Ui *ui, const Browser *browser, int pages) {
    widget_pager(ui, (Point){rect_right(browser->list), rect_bottom(browser->list) + 4}, pages);
}
