#include "menus/hud/deed_toast.h"

#include "menus/core/medal.h"

enum { WIDTH = 420, HEIGHT = 88, TOP = 216, SLIDE_MS = 220, SHOWN_MS = 5000 };

static void draw_plaque(Ui *ui, Rect rect, const DeedDef *deed) {
    Rect words = {rect.x + MEDAL_SMALL + 20, rect.y + 8, WIDTH - MEDAL_SMALL - 32, 18};
    canvas_glow(ui->canvas, rect, 14, paint_faded(INK_GOLD, 25));
    skin_frame(ui, rect, FRAME_PANEL);
    medal_draw(ui, (Rect){rect.x + 10, rect.y + 12, MEDAL_SMALL, MEDAL_SMALL}, deed, deed->goal);
    widget_label(ui, (Rect){words.x, rect.y + 8, words.width, 28}, style_title(22, INK_GOLD),
                 ui_data(ui, deed->head.name));
    widget_label(ui, (Rect){words.x, rect.y + 36, words.width, 20}, style_text(13, INK_PLAIN),
                 ui_data(ui, deed->head.description));
    widget_message(ui, (Rect){words.x, rect.y + 57, words.width, 20}, style_heavy(13, INK_SIGIL),
                   deed->opens.count ? MSG("From your next run. {option}", medal_reward(ui, deed))
                                     : MSG("Deed done"));
}

bool deed_toast_draw(DeedToasts *toasts, Ui *ui) {
    if (toasts->is_shown && ui->now - toasts->since >= SHOWN_MS) {
        REMOVE_AT(toasts->waiting, 0);
        toasts->is_shown = false;
    }
    if (!toasts->waiting.count)
        return false;
    bool is_new = !toasts->is_shown;
    toasts->since = is_new ? ui->now : toasts->since;
    toasts->is_shown = true;
    int age = (int)(ui->now - toasts->since);
    int hidden = int_max(0, SLIDE_MS - int_min(age, SHOWN_MS - age));
    int slid = (WIDTH + MARGIN) * hidden * hidden / (SLIDE_MS * SLIDE_MS);
    draw_plaque(ui, (Rect){ui->bounds.width - MARGIN - WIDTH + slid, TOP, WIDTH, HEIGHT},
                content_deed(ui->content, toasts->waiting.items[0]));
    return is_new;
}
