#include "menus/core/provisions.h"

enum { POUCH_PITCH = 34, LINE_PITCH = 20, INSET = 12, MOST_PREPARED = 5 };

static void draw_pouch(Ui *ui, Rect row, PouchRef pouch) {
    PouchView view = game_pouch(ui->game, pouch);
    int width = widget_text(ui, (Point){rect_right(row), row.y},
                            flush_right(style_heavy(13, view.used >= view.size ? INK_GOLD : INK_PLAIN)),
                            "%d / %d", view.used, view.size);
    widget_label(ui, (Rect){row.x, row.y, row.width - width - 4, 16}, style_text(13, INK_QUIET),
                 ui_data(ui, content_pouch(ui->content, pouch)->head.name));
    widget_pips(ui, (Rect){row.x, row.y + 20, row.width, 5}, view);
}

void provisions_draw(Ui *ui, Point top) {
    Provisions provisions = game_provisions(ui->game);
    int pouches = content_count(ui->content, KIND_POUCH);
    int prepared = int_min(provisions.prepared.count, MOST_PREPARED);
    int lines = (provisions.redraws > 0) + (prepared > 0) + prepared;
    if (!pouches && !lines)
        return;
    widget_panel(ui, (Rect){top.x, top.y, PROVISIONS_WIDTH,
                            pouches * POUCH_PITCH + lines * LINE_PITCH + 2 * INSET - 4});
    Rect row = {top.x + INSET, top.y + INSET, PROVISIONS_WIDTH - 2 * INSET, 16};
    for (PouchRef pouch = 1; pouch <= pouches; pouch++, row.y += POUCH_PITCH)
        draw_pouch(ui, row, pouch);
    if (provisions.redraws) {
        widget_message(ui, row, style_text(13, INK_PLAIN),
                       MSG_N("{n} redraw", "{n} redraws", msg_int(provisions.redraws)));
        row.y += LINE_PITCH;
    }
    if (prepared)
        widget_message(ui, row, style_text(13, INK_QUIET), MSG("In the next arena:"));
    for (int i = 0; i < prepared; i++) {
        row.y += LINE_PITCH;
        widget_label(ui, row, style_text(13, INK_SIGIL),
                     ui_data(ui, content_power(ui->content, provisions.prepared.items[i])->head.name));
    }
}
