#include "menus/hud/deed_toast.h"

#include "menus/core/medal.h"

// It lies under the HUD's buttons.
enum { WIDTH = 280, HEAD = 30, INSET = 10, TOP = 356, SLIDE_MS = 220, SHOWN_MS = 5000 };

static void draw_plaque(Ui *ui, Rect rect, const DeedDef *deed) {
    Rect inner = rect_inset(rect, INSET);
    canvas_glow(ui->canvas, rect, 14, paint_faded(INK_GOLD, 25));
    skin_frame(ui, rect, FRAME_PANEL);
    widget_message(ui, (Rect){inner.x, rect.y + 7, inner.width, 18}, centred(style_text(12, HUE_BRASS)),
                   deed->opens.count ? MSG("Deed done. It opens from your next run.") : MSG("Deed done."));
    medal_draw_entry(ui, (Rect){inner.x, rect.y + HEAD, inner.width, rect.height - HEAD - INSET}, deed,
                     deed->goal);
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
    const DeedDef *deed = content_deed(ui->content, toasts->waiting.items[0]);
    int height = HEAD + medal_entry_height(ui, WIDTH - 2 * INSET, deed) + INSET;
    draw_plaque(ui, (Rect){ui->bounds.width - MARGIN - WIDTH + slid, TOP, WIDTH, height}, deed);
    return is_new;
}

bool deed_toast_moving(const DeedToasts *toasts, Millis now) {
    Millis age = now - toasts->since;
    return !toasts->is_shown || age < SLIDE_MS || age > SHOWN_MS - 2 * SLIDE_MS;
}
