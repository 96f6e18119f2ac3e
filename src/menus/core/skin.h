// The drawn parts of the interface. Each is a sprite that a mod may replace: see docs/modding/interface.md.
#pragma once

#include "menus/core/ui.h"

typedef enum {
    FRAME_SHEET,
    FRAME_PANEL,
    FRAME_PARCHMENT,
    FRAME_WELL,
    FRAME_WELL_LIT,
    FRAME_BUTTON,
    FRAME_BUTTON_LIT,
    FRAME_KEY,
    FRAME_COUNT
} Frame;

// Inks for parchment and key caps.
enum { QUILL_PLAIN = 0x2e1c20, QUILL_QUIET = 0x6a4e3e, QUILL_RED = 0x96222e, QUILL_GREEN = 0x1f5c4a };

static inline TextStyle on_paper(TextStyle style) {
    style.unshadowed = true;
    return style;
}

// 0 if there is none of that name, or no content.
SpriteRef skin_sprite(const Ui *ui, const char *name);
void skin_frame(Ui *ui, Rect rect, Frame frame);
// The part of such a frame that nothing shows through.
Rect skin_solid(const Ui *ui, Rect rect, Frame frame);
// An arrow up for better or down for worse, and nothing for the same.
enum { TREND_SIZE = 18 };
void skin_trend(Ui *ui, Point corner, Trend trend, bool large);
