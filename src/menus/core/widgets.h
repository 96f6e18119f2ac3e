// The look that every menu shares: panels, text, buttons, icon cells and bars.
#pragma once

#include "menus/core/fitting.h"
#include "menus/core/skin.h"

enum {
    MARGIN = 12,
    PADDING = 16,
    BAR_WIDTH = 704,
    BAR_HEIGHT = 68,
    SIDE_WIDTH = 292, // of the hero's panel
    TOOLTIP_WIDTH = 244
};

enum {
    HUE_INK = 0x0b0814,
    HUE_PANEL = 0x161226,
    HUE_WELL = 0x272238,
    HUE_BORDER = 0x544648,
    HUE_BRASS = 0xb08d57,
    HUE_DIM = 0x655d70,
    HUE_WHITE = 0xffffff
};

typedef struct {
    Colour light, body, dark;
} Ramp;
// A resource's colours. `safe` asks for those that it has for colour-safe cues.
Ramp pool_ramp(const Content *content, Pool pool, bool safe);

static inline TextStyle style_text(int size, Colour colour) {
    return (TextStyle){.face = FACE_TEXT, .size = size, .paint = paint_opaque(colour)};
}
static inline TextStyle style_heavy(int size, Colour colour) {
    return (TextStyle){.face = FACE_HEAVY, .size = size, .paint = paint_opaque(colour)};
}
static inline TextStyle style_title(int size, Colour colour) {
    return (TextStyle){.face = FACE_TITLE, .size = size, .paint = paint_opaque(colour)};
}
static inline TextStyle centred(TextStyle style) {
    style.align = ALIGN_CENTRE;
    return style;
}
static inline TextStyle flush_right(TextStyle style) {
    style.align = ALIGN_RIGHT;
    return style;
}
static inline TextStyle outlined(TextStyle style) {
    style.outlined = true;
    return style;
}

// One line, all in the message's own colour if it has one, where any length has room. Returns the width.
int widget_say(Ui *ui, Point at, TextStyle style, Message message);
// For figures alone: words go through widget_say. Returns the width.
__attribute__((format(printf, 4, 5))) int widget_text(Ui *ui, Point at, TextStyle style, const char *format,
                                                      ...);
// A thin rule that fades toward its ends.
void widget_rule(Ui *ui, Point left, int width);

// A dark band that fades out beyond both ends, for words that lie over the map. `opacity` is a percent.
void widget_band(Ui *ui, Rect rect, int opacity);
// Fills the screen with the sprite of that name, or with ink if there is none.
void widget_picture(Ui *ui, const char *name, int dimming);
// Where words begin on such a picture, which is in the middle of a very wide screen.
int widget_picture_margin(const Ui *ui);
// A line of a menu that lies straight on a picture. Moves `rect` down to the next.
void widget_entry(Ui *ui, Rect *rect, Intent intent, const char *label, const char *detail);

void widget_panel(Ui *ui, Rect rect);
// A panel with a heading and a button that leaves it. Returns the room inside. The button is the last spot
// of the menu, so it is drawn by widget_sheet_end.
Rect widget_sheet_begin(Ui *ui, Rect rect, const char *heading);
void widget_sheet_end(Ui *ui, Rect rect, Intent close);
// Where anything else in the row of that heading may begin.
int widget_sheet_heading_end(Ui *ui, Rect rect, const char *heading);
// Where the inventory and its like go: above the action bar, clear of the HUD.
Rect widget_sheet_rect(const Ui *ui);

// The sunken ground of a row or an icon. It is lit if `pointed`.
void widget_well(Ui *ui, Rect rect, bool pointed);
// Tints a well with the colour of the icon that goes in it.
void widget_tint(Ui *ui, Rect rect, SpriteRef sprite);
void widget_icon(Ui *ui, Rect rect, SpriteRef sprite, Colour edge);
// A glowing edge, for what is chosen or asks to be.
void widget_halo(Ui *ui, Rect rect, Colour colour);
// A large icon in a glow of its own colour.
void widget_crest(Ui *ui, Rect rect, SpriteRef sprite, bool lit);
// A number in the bottom right corner of an icon.
void widget_count(Ui *ui, Rect icon, int count);
// In the opposite corner, so that an icon can show both.
void widget_stacks(Ui *ui, Rect icon, int count);
// A row of places, filled as far as the pouch is, and gold if it is full.
void widget_pips(Ui *ui, Rect row, PouchView pouch);
// Declares the spot and draws it as a button.
void widget_button(Ui *ui, Spot spot, const char *label, TextStyle style);
// A button that is gold and underlined while it is the open one of a row. `size` is its label's.
void widget_tab(Ui *ui, Spot spot, const char *label, int size, bool open);
static inline Spot menu_spot(Rect rect, Intent press) {
    return (Spot){.id.kind = SPOT_MENU, .rect = rect, .press = press};
}

void widget_meter(Ui *ui, Rect rect, int value, int most, Ramp ramp);
// A pale strip along the top of a health meter.
void widget_barrier(Ui *ui, Rect meter, int barrier, int most);
// The part of a meter from one value to another.
Rect widget_meter_part(Rect rect, int from, int to, int most);

// Buttons to turn the pages, ending at `right`, if there is more than one page.
void widget_pager(Ui *ui, Point right, int pages);

// A key's name on a cap, which is no wider than `most`. `align` is about at.x. Returns its width.
int widget_key(Ui *ui, Point at, Align align, const char *name, int most);

// A key, named by its action or else as a gesture, and what it does. A list of them ends with a zeroed one.
typedef struct {
    Action action;
    Message key, does;
} KeyHint;
// They are set tighter to fit in `width`.
void widget_hints(Ui *ui, Point left, int width, const KeyHint *hints, int size);
// The same in two steps, for a caller that needs the width first. A row lasts a frame.
typedef struct {
    LIST(char *) words; // a key, what it does, the next key, and so on
    TextStyle style;
    int width;
} HintRow;
HintRow widget_word_hints(Ui *ui, const KeyHint *hints, int size, int most);
void widget_hint_row(Ui *ui, Point left, HintRow row);
