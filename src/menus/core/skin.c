#include "menus/core/skin.h"

#include "menus/core/widgets.h"

// The plain colours serve the screen that tells why no content could be loaded.
static const struct {
    const char *name;
    Colour body, edge;
} FRAMES[FRAME_COUNT] = {[FRAME_SHEET] = {"ui_sheet", HUE_PANEL, HUE_BRASS},
                         [FRAME_PANEL] = {"ui_panel", HUE_PANEL, HUE_BORDER},
                         [FRAME_PARCHMENT] = {"ui_parchment", INK_PLAIN, HUE_BRASS},
                         [FRAME_WELL] = {"ui_well", HUE_WELL, HUE_BORDER},
                         [FRAME_WELL_LIT] = {"ui_well_lit", HUE_WELL, INK_GOLD},
                         [FRAME_BUTTON] = {"ui_button", HUE_WELL, HUE_BORDER},
                         [FRAME_BUTTON_LIT] = {"ui_button_lit", HUE_WELL, INK_GOLD},
                         [FRAME_KEY] = {"ui_key", INK_PLAIN, HUE_BORDER}};

SpriteRef skin_sprite(const Ui *ui, const char *name) {
    return ui->content ? content_find_asset(ui->content, ASSET_SPRITE, name) : 0;
}

void skin_frame(Ui *ui, Rect rect, Frame frame) {
    if (canvas_slices(ui->canvas, skin_sprite(ui, FRAMES[frame].name), rect))
        return;
    canvas_fill(ui->canvas, rect, paint_opaque(FRAMES[frame].body));
    canvas_frame(ui->canvas, rect, 1, paint_opaque(FRAMES[frame].edge));
}

Rect skin_solid(const Ui *ui, Rect rect, Frame frame) {
    return canvas_slices_solid(ui->canvas, skin_sprite(ui, FRAMES[frame].name), rect);
}

void skin_trend(Ui *ui, Point corner, Trend trend, bool large) {
    enum { SPRITE_WIDTH = 32 }; // in layout units
    static const char *const NAMES[][2] = {
        [TREND_BETTER] = {"ui_some_better", "ui_better"}, [TREND_WORSE] = {"ui_some_worse", "ui_worse"}};
    if (trend)
        canvas_whole_sprite(ui->canvas, skin_sprite(ui, NAMES[trend][large]), corner, SPRITE_WIDTH);
}
