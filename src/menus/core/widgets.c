#include "menus/core/widgets.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    SHEET_HEIGHT = 516,
    HEADING_HEIGHT = 48,
    HEADING_TEXT = 22,
    KEY_TEXT = 11,
    HINT_GAP = 10,
    KEY_GAP = 5,
    KEY_HEIGHT = 14,
    SMALLEST_KEY = 9
};

enum { HUE_QUIET_LABEL = 0xcfc5dc };

static Colour dimmed(Colour colour, unsigned percent) {
    return (colour >> 16) * percent / 100 << 16 | (colour >> 8 & 0xff) * percent / 100 << 8 |
           (colour & 0xff) * percent / 100;
}

Ramp pool_ramp(const Content *content, Pool pool, bool safe) {
    const ResourceDef *def = content_pool(content, pool);
    ColourList given = safe && def->safe_colours.count ? def->safe_colours : def->colours;
    Colour light = given.count ? given.items[0] : INK_GOLD;
    Colour body = given.count > 1 ? given.items[1] : dimmed(light, 68);
    return (Ramp){light, body, given.count > 2 ? given.items[2] : dimmed(body, 72)};
}

int widget_text(Ui *ui, Point at, TextStyle style, const char *format, ...) {
    char text[64]; // room for a few numbers
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(ui->canvas, text, at, style);
}

int widget_say(Ui *ui, Point at, TextStyle style, Message message) {
    if (message.colour)
        style.paint = paint_opaque(message.colour);
    return canvas_text(ui->canvas, ui_words(ui, message), at, style);
}

void widget_rule(Ui *ui, Point left, int width) {
    for (int layer = 0; layer < 6; layer++) {
        int inset = width * layer / 24;
        canvas_fill(ui->canvas, (Rect){left.x + inset, left.y, width - 2 * inset, 1},
                    paint_faded(HUE_BRASS, 11));
    }
}

void widget_band(Ui *ui, Rect rect, int opacity) {
    enum { STRIPS = 20, STRIP = 5 };
    int darkest = opacity * 72 / 100;
    canvas_fill(ui->canvas, rect, paint_faded(HUE_INK, darkest));
    for (int i = 0; i < STRIPS; i++) {
        Paint paint = paint_faded(HUE_INK, darkest * (STRIPS - i) / STRIPS);
        canvas_fill(ui->canvas, (Rect){rect.x - (i + 1) * STRIP, rect.y, STRIP, rect.height}, paint);
        canvas_fill(ui->canvas, (Rect){rect_right(rect) + i * STRIP, rect.y, STRIP, rect.height}, paint);
    }
}

void widget_picture(Ui *ui, const char *name, int dimming) {
    canvas_picture(ui->canvas, skin_sprite(ui, name), dimming, ui->now);
}

int widget_picture_margin(const Ui *ui) {
    enum { USUAL_WIDTH = 1280 };
    return ui->bounds.width / 14 + int_max(0, ui->bounds.width - USUAL_WIDTH) / 3;
}

void widget_entry(Ui *ui, Rect *rect, Intent intent, const char *label, const char *detail) {
    bool pointed = ui_add_spot(ui, menu_spot(*rect, intent));
    if (pointed)
        canvas_diamond(ui->canvas, (Point){rect->x + 8, rect_centre(*rect).y}, 6, paint_opaque(INK_GOLD));
    int width = widget_line(ui, (Point){rect->x + 28, rect->y + 3}, rect->width - 32,
                            style_title(28, pointed ? INK_GOLD : INK_PLAIN), msg_verbatim(label));
    canvas_text(ui->canvas, detail, (Point){rect->x + 44 + width, rect->y + 15}, style_text(14, INK_QUIET));
    rect->y += rect->height + 4;
}

static void draw_panel(Ui *ui, Rect rect, Frame frame) {
    ui_add_spot(ui, (Spot){.id.kind = SPOT_PANEL, .rect = rect});
    skin_frame(ui, rect, frame);
}

void widget_panel(Ui *ui, Rect rect) {
    draw_panel(ui, rect, FRAME_PANEL);
}

Rect widget_sheet_rect(const Ui *ui) {
    Point centre = rect_centre(ui->bounds);
    return rect_centred((Point){centre.x, centre.y + 10}, BAR_WIDTH, SHEET_HEIGHT);
}

Rect widget_sheet_begin(Ui *ui, Rect rect, const char *heading) {
    draw_panel(ui, rect, FRAME_SHEET);
    widget_label(ui, (Rect){rect.x + PADDING + 4, rect.y + 6, rect.width - 120, HEADING_HEIGHT - 8},
                 style_title(HEADING_TEXT, INK_GOLD), heading);
    widget_rule(ui, (Point){rect.x + PADDING, rect.y + HEADING_HEIGHT - 4}, rect.width - 2 * PADDING);
    return (Rect){rect.x + PADDING, rect.y + HEADING_HEIGHT + 6, rect.width - 2 * PADDING,
                  rect.height - HEADING_HEIGHT - 6 - MARGIN};
}

int widget_sheet_heading_end(Ui *ui, Rect rect, const char *heading) {
    return rect.x + 2 * PADDING + canvas_text_width(ui->canvas, heading, style_title(HEADING_TEXT, INK_GOLD));
}

void widget_sheet_end(Ui *ui, Rect rect, Intent close) {
    Rect button = {rect_right(rect) - PADDING - 64, rect.y + 13, 64, 24};
    widget_button(ui, menu_spot(button, close), ui_words(ui, MSG_C("verb", "Close")),
                  style_text(13, INK_PLAIN));
}

void widget_well(Ui *ui, Rect rect, bool pointed) {
    skin_frame(ui, rect, pointed ? FRAME_WELL_LIT : FRAME_WELL);
}

void widget_tint(Ui *ui, Rect rect, SpriteRef sprite) {
    Colour hue = canvas_sprite_hue(ui->canvas, sprite);
    canvas_gradient(ui->canvas, rect, paint_faded(hue, 8), paint_faded(hue, 26));
    canvas_frame(ui->canvas, rect, 1, paint_faded(hue, 35));
}

void widget_icon(Ui *ui, Rect rect, SpriteRef sprite, Colour edge) {
    widget_well(ui, rect, false);
    canvas_sprite(ui->canvas, sprite, rect, paint_opaque(HUE_WHITE));
    canvas_frame(ui->canvas, rect, 1, paint_opaque(edge));
}

void widget_halo(Ui *ui, Rect rect, Colour colour) {
    canvas_glow(ui->canvas, rect, int_clamp(rect.height / 6, 6, 14), paint_faded(colour, 42));
    canvas_frame(ui->canvas, rect, 2, paint_opaque(colour));
}

void widget_crest(Ui *ui, Rect rect, SpriteRef sprite, bool lit) {
    canvas_glow(ui->canvas, rect, lit ? 26 : 14,
                paint_faded(canvas_sprite_hue(ui->canvas, sprite), lit ? 45 : 20));
    widget_well(ui, rect, false);
    widget_tint(ui, rect, sprite);
    canvas_sprite(ui->canvas, sprite, rect, paint_opaque(HUE_WHITE));
    canvas_frame(ui->canvas, rect, 2, paint_opaque(lit ? INK_GOLD : HUE_BRASS));
}

void widget_count(Ui *ui, Rect icon, int count) {
    widget_text(ui, (Point){rect_right(icon) - 4, rect_bottom(icon) - 19},
                outlined(flush_right(style_heavy(14, count ? HUE_WHITE : INK_BAD))), "%d", count);
}

void widget_pips(Ui *ui, Rect row, PouchView pouch) {
    Colour filled = pouch.used >= pouch.size ? INK_GOLD : INK_PLAIN;
    int gap = row.width >= 3 * pouch.size; // too many to tell apart make one bar
    canvas_fill(ui->canvas, rect_inset(row, -1), paint_opaque(HUE_INK));
    for (int i = 0; i < pouch.size; i++) {
        int left = i * (row.width + gap) / pouch.size;
        int right = (i + 1) * (row.width + gap) / pouch.size - gap;
        canvas_fill(ui->canvas, (Rect){row.x + left, row.y, right - left, row.height},
                    paint_opaque(i < pouch.used ? filled : HUE_BORDER));
    }
}

void widget_stacks(Ui *ui, Rect icon, int count) {
    widget_text(ui, (Point){icon.x + 1, icon.y - 2}, outlined(style_heavy(12, INK_GOLD)), "×%d", count);
}

void widget_button(Ui *ui, Spot spot, const char *label, TextStyle style) {
    bool pointed = ui_add_spot(ui, spot);
    skin_frame(ui, spot.rect, pointed ? FRAME_BUTTON_LIT : FRAME_BUTTON);
    if (pointed)
        style.paint = paint_opaque(HUE_WHITE);
    else if (style.paint == paint_opaque(INK_QUIET)) // which on a button would look disabled
        style.paint = paint_opaque(HUE_QUIET_LABEL);
    widget_label(ui, rect_inset(spot.rect, 3), centred(style), label);
}

void widget_tab(Ui *ui, Spot spot, const char *label, int size, bool open) {
    widget_button(ui, spot, label, open ? style_heavy(size, INK_GOLD) : style_text(size, INK_PLAIN));
    if (open)
        canvas_fill(ui->canvas, (Rect){spot.rect.x, rect_bottom(spot.rect) - 2, spot.rect.width, 2},
                    paint_opaque(INK_GOLD));
}

Rect widget_meter_part(Rect rect, int from, int to, int most) {
    int64_t whole = int_max(most, 1);
    // Rounded up, so that the last point of health still shows.
    int left = (int)(((int64_t)rect.width * int_clamp(from, 0, most) + whole - 1) / whole);
    int right = (int)(((int64_t)rect.width * int_clamp(to, 0, most) + whole - 1) / whole);
    return (Rect){rect.x + left, rect.y, int_max(0, right - left), rect.height};
}

void widget_meter(Ui *ui, Rect rect, int value, int most, Ramp ramp) {
    Rect full = widget_meter_part(rect, 0, value, most);
    int edge = int_min(2, rect.height / 3);
    canvas_fill(ui->canvas, rect_inset(rect, -1), paint_opaque(0x3d3448));
    canvas_fill(ui->canvas, rect, paint_opaque(HUE_INK));
    canvas_fill(ui->canvas, full, paint_opaque(ramp.body));
    canvas_fill(ui->canvas, (Rect){full.x, full.y, full.width, edge}, paint_opaque(ramp.light));
    canvas_fill(ui->canvas, (Rect){full.x, rect_bottom(full) - edge, full.width, edge},
                paint_opaque(ramp.dark));
}

void widget_barrier(Ui *ui, Rect meter, int barrier, int most) {
    meter.height = 4;
    canvas_gradient(ui->canvas, widget_meter_part(meter, 0, barrier, most), paint_opaque(HUE_WHITE),
                    paint_opaque(INK_MANA));
}

void widget_pager(Ui *ui, Point right, int pages) {
    if (pages < 2)
        return;
    Intent back = {INTENT_PAGE, (ui->page + pages - 1) % pages};
    Intent on = {INTENT_PAGE, (ui->page + 1) % pages};
    widget_button(ui, menu_spot((Rect){right.x - 108, right.y, 28, 24}, back), "‹",
                  style_heavy(16, INK_PLAIN));
    widget_text(ui, (Point){right.x - 54, right.y + 4}, centred(style_text(13, INK_QUIET)), "%d / %d",
                ui->page + 1, pages);
    widget_button(ui, menu_spot((Rect){right.x - 28, right.y, 28, 24}, on), "›", style_heavy(16, INK_PLAIN));
}

static TextStyle key_style(void) {
    return on_paper(centred(style_heavy(KEY_TEXT, QUILL_PLAIN)));
}

static int key_width(Ui *ui, const char *name) {
    return *name ? int_max(KEY_HEIGHT - 1, canvas_text_width(ui->canvas, name, key_style()) + 6) : 0;
}

// Chinese and its like fill the whole height of a line.
static bool has_tall_characters(const char *name) {
    enum { FIRST_IDEOGRAPHIC = 0x2e80 };
    for (Span rest = span_of(name); rest.length;)
        if (span_take_character(&rest) >= FIRST_IDEOGRAPHIC)
            return true;
    return false;
}

int widget_key(Ui *ui, Point at, Align align, const char *name, int most) {
    int width = int_min(most, key_width(ui, name));
    Rect cap = {at.x - width * (int)align / 2, at.y, width, KEY_HEIGHT};
    if (width) {
        TextStyle style = key_style();
        while (style.size > SMALLEST_KEY && canvas_text_width(ui->canvas, name, style) > width)
            style.size--;
        int spare = has_tall_characters(name) ? 3 : 0;
        skin_frame(ui, (Rect){cap.x, cap.y - spare, width, cap.height + 2 * spare}, FRAME_KEY);
        widget_label(ui, cap, style, name);
    }
    return width;
}

static int hint_row_width(Ui *ui, HintRow row) {
    int width = -HINT_GAP;
    for (int i = 0; i < row.words.count; i += 2)
        width += key_width(ui, row.words.items[i]) + KEY_GAP +
                 canvas_text_width(ui->canvas, row.words.items[i + 1], row.style) + HINT_GAP;
    return width;
}

HintRow widget_word_hints(Ui *ui, const KeyHint *hints, int size, int most) {
    int count = 0;
    while (hints[count / 2].does.kind)
        count += 2;
    const char **words = (const char **)arena_alloc(ui_arena(ui), (size_t)count * sizeof *words);

    for (int i = 0; i < count; i++) {
        const KeyHint *hint = &hints[i / 2];
        words[i] = ui_words(ui, i % 2 ? hint->does : hint->action ? ui_key(ui, hint->action) : hint->key);
    }
    HintRow row = {{words, count}, .width = INT_MAX};
    for (int steps = 0; steps <= TIGHTEST && row.width > most; steps++) {
        row.style = tightened(style_text(size, INK_QUIET), steps);
        row.width = hint_row_width(ui, row);
    }
    return row;
}

void widget_hint_row(Ui *ui, Point left, HintRow row) {
    for (int i = 0; i < row.words.count; i += 2) {
        Point cap = {left.x, left.y + (row.style.size - 10) / 2};
        left.x += widget_key(ui, cap, ALIGN_LEFT, row.words.items[i], row.width) + KEY_GAP;
        left.x += canvas_text(ui->canvas, row.words.items[i + 1], left, row.style) + HINT_GAP;
    }
}

void widget_hints(Ui *ui, Point left, int width, const KeyHint *hints, int size) {
    widget_hint_row(ui, left, widget_word_hints(ui, hints, size, width));
}
