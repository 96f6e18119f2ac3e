#include "menus/hud/warnings.h"

#include "menus/hud/action_bar.h"

bool hud_health_is_low(const Ui *ui) {
    PoolView health = ui->hero.pools[POOL_HEALTH];
    return health.current > 0 &&
           100 * (int64_t)health.current <= (int64_t)ui->settings->of[SETTING_LOW_HEALTH] * health.max;
}

// The warning has words and does not flash, for players who cannot tell red or bear flashing.
void hud_draw_low_health(Ui *ui) {
    enum { RINGS = 16, RING_WIDTH = 3, WIDEST = 124 };
    if (!hud_health_is_low(ui))
        return;
    for (int ring = 0; ring < RINGS; ring++)
        canvas_frame(ui->canvas, rect_inset(ui->bounds, ring * RING_WIDTH), RING_WIDTH,
                     paint_faded(0xd01830, 55 * (RINGS - ring) * (RINGS - ring) / (RINGS * RINGS)));
    const char *warning = ui_words(ui, MSG("Low health"));
    TextStyle style = centred(style_heavy(13, HUE_WHITE));
    Rect tag = {MARGIN + SIDE_WIDTH + 6, MARGIN + 28,
                int_min(WIDEST, canvas_text_width(ui->canvas, warning, style) + PADDING), 22};
    canvas_fill(ui->canvas, tag, paint_opaque(0x8a1f36));
    widget_halo(ui, tag, INK_BAD);
    widget_label(ui, tag, style, warning);
}

void hud_draw_lost_defence(Ui *ui, const char *name) {
    enum { OVER_BAR = 80, HEIGHT = 26 }; // clear of the strips that ask questions
    if (!name)
        return;
    const char *warning = ui_words(ui, MSG("{defence} has ended", msg_data(name)));
    TextStyle style = centred(style_heavy(15, HUE_WHITE));
    Rect bar = menu_action_bar_rect(ui);
    Rect tag = rect_centred((Point){rect_centre(bar).x, bar.y - OVER_BAR},
                            canvas_text_width(ui->canvas, warning, style) + 2 * PADDING, HEIGHT);
    canvas_fill(ui->canvas, tag, paint_opaque(0x8a1f36));
    widget_halo(ui, tag, INK_BAD);
    widget_label(ui, tag, style, warning);
}
