#include "menus/core/card_table.h"

#include "menus/core/widgets.h"

enum { ROW = 20, HEADING = 18, FOOT = 6, COLUMN = 48, INSET = 4, FACT_LABEL = 12, FACT_GAP = 8 };

static bool compares(const Card *card) {
    return !message_is_empty(card->rival);
}

int card_table_height(const Card *card) {
    return card->rows.count ? card->rows.count * ROW + (compares(card) ? 2 * HEADING : 0) + FOOT : 0;
}

static void draw_row(Ui *ui, const CardRow *row, Rect label, Rect worn, Rect own) {
    static const Colour INKS[] = {
        [TREND_SAME] = INK_PLAIN, [TREND_BETTER] = INK_GOOD, [TREND_WORSE] = INK_BAD};
    label.y = worn.y = own.y;
    widget_message(ui, label, style_text(14, INK_PLAIN), row->label);
    if (worn.width)
        widget_message(ui, worn, flush_right(style_text(14, INK_QUIET)), row->worn);
    widget_message(ui, own, flush_right(style_heavy(14, INKS[row->trend])), row->own);
    skin_trend(ui, (Point){rect_right(own) + INSET, own.y + 1}, row->trend, true);
}

void card_table_draw(Ui *ui, const Card *card, Point at, int width) {
    if (!card->rows.count)
        return;
    int right = at.x + width - INSET - (compares(card) ? TREND_SIZE : 0);
    Rect own = {right - COLUMN, at.y, COLUMN, ROW};
    Rect worn = {own.x - (compares(card) ? COLUMN + INSET : 0), at.y, compares(card) ? COLUMN : 0, ROW};
    Rect label = {at.x + INSET, at.y, worn.x - at.x - INSET, ROW};
    if (compares(card)) {
        widget_message(ui, (Rect){label.x, at.y, width - INSET, HEADING}, style_text(12, INK_QUIET),
                       MSG("Compared with {item}", card->rival));
        worn.y = own.y = at.y + HEADING - 2;
        widget_message(ui, worn, flush_right(style_heavy(12, INK_QUIET)), MSG_C("column of gear", "Worn"));
        widget_message(ui, own, flush_right(style_heavy(12, INK_GOLD)), MSG_C("column of gear", "This"));
        own.y = at.y + 2 * HEADING;
    }
    for (int i = 0; i < card->rows.count; i++, own.y += ROW) {
        if (i % 2 == 0)
            canvas_fill(ui->canvas, (Rect){at.x, own.y, width, ROW}, paint_opaque(HUE_WELL));
        draw_row(ui, &card->rows.items[i], label, worn, own);
    }
}

static int fact_width(Ui *ui, const CardFact *fact, int size) {
    return FACT_GAP +
           int_max(
               canvas_text_width(ui->canvas, ui_words(ui, fact->value), style_heavy(size, INK_PLAIN)),
               canvas_text_width(ui->canvas, ui_words(ui, fact->label), style_text(FACT_LABEL, INK_QUIET)));
}

void card_facts_draw(Ui *ui, const CardFact *facts, int count, Point at, int width, int size) {
    int *widths = arena_alloc(ui_arena(ui), (size_t)count * sizeof *widths);
    for (int i = 0; i < count; i++)
        widths[i] = fact_width(ui, &facts[i], size);
    fitting_share(widths, count, width);
    for (int i = 0; i < count; at.x += widths[i++]) {
        widget_message(ui, (Rect){at.x + 3, at.y, widths[i] - 6, size + 6},
                       centred(style_heavy(size, INK_PLAIN)), facts[i].value);
        widget_message(ui, (Rect){at.x + 3, at.y + size + 5, widths[i] - 6, 16},
                       centred(style_text(FACT_LABEL, INK_QUIET)), facts[i].label);
    }
}

int card_facts_across(Ui *ui, const Card *card, int width, int size) {
    enum { MOST_PRESSED = 120 }; // percent
    int needed = 0;
    EACH (const CardFact, fact, card->facts)
        needed += fact_width(ui, fact, size);
    return 100 * needed > MOST_PRESSED * width ? int_divide_up(card->facts.count, 2) : card->facts.count;
}
