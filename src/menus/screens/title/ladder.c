#include "menus/screens/title/ladder.h"

#include "menus/core/widgets.h"

enum { ROWS = 5, COLUMNS = 2, ICON = 40, NUMBER_WIDTH = 26 };

static void draw_rung(Ui *ui, Rect row, RevisionRef ref, RevisionRef chosen, RevisionRef highest) {
    const RevisionDef *revision = content_revision(ui->content, ref);
    Colour ink = ref <= chosen ? INK_GOLD : (ref <= highest ? INK_PLAIN : HUE_DIM);
    Rect icon = {row.x + NUMBER_WIDTH, row.y + (row.height - ICON) / 2, ICON, ICON};
    Rect words = {rect_right(icon) + 10, row.y, row.width - NUMBER_WIDTH - ICON - 10 - PADDING, 20};
    widget_message(ui, (Rect){row.x, row.y, NUMBER_WIDTH - 6, row.height}, flush_right(style_heavy(15, ink)),
                   msg_int(ref));
    widget_icon(ui, icon, revision->icon, ref <= chosen ? INK_GOLD : HUE_BORDER);
    if (ref > highest)
        canvas_fill(ui->canvas, icon, paint_faded(HUE_INK, 65));
    widget_label(ui, words, style_title(16, ink), ui_data(ui, revision->line));
    widget_caption(ui, (Rect){words.x, rect_bottom(words) - 1, words.width, row.height - words.height},
                   style_text(12, ref <= chosen ? INK_PLAIN : INK_QUIET),
                   ui_data(ui, revision->head.description));
}

void ladder_draw(Ui *ui, Rect sheet, RevisionRef chosen, RevisionRef highest) {
    enum { SHOWN = ROWS * COLUMNS };
    chosen = int_min(chosen, highest);
    Rect room = rect_inset(sheet, 8);
    Size cell = {room.width / COLUMNS, room.height / ROWS};
    int before = int_max(0, chosen - 1) / SHOWN * SHOWN;
    widget_panel(ui, sheet);
    for (int i = 0; i < int_min(SHOWN, content_count(ui->content, KIND_REVISION) - before); i++)
        draw_rung(
            ui,
            (Rect){room.x + i / ROWS * cell.width, room.y + i % ROWS * cell.height, cell.width, cell.height},
            before + i + 1, chosen, highest);
}

void ladder_draw_opened(Ui *ui, Rect foot, RevisionRef opened, Intent play) {
    enum { HEIGHT = 104, BUTTON_WIDTH = 100 };
    Rect panel = {foot.x, foot.y - HEIGHT, foot.width, HEIGHT};
    Rect heading = {panel.x + PADDING, panel.y + 10, panel.width - 3 * PADDING - BUTTON_WIDTH, 24};
    widget_panel(ui, panel);
    widget_message(ui, heading, style_title(18, HUE_BRASS), MSG("A new revision is open to this class"));
    widget_button(
        ui, menu_spot((Rect){rect_right(heading) + PADDING, heading.y, BUTTON_WIDTH, heading.height}, play),
        ui_words(ui, MSG_C("a revision", "Play it")), style_text(14, INK_PLAIN));
    draw_rung(ui, (Rect){panel.x + 8, panel.y + 42, panel.width - 8, 48}, opened, opened, opened);
}
