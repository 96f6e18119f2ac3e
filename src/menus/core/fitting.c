#include "menus/core/fitting.h"

#include "render/gfx/line_breaks.h"

#include <string.h>

enum { SMALLEST_TEXT = 11, PAIR_GAP = 6 };
// Percentages taken off the width of letters.
enum { NARROWING_STEP = 4, UNNOTICED = 12, NARROWEST = 44, NARROWING_A_TIGHTENING = 11 };

// A label as it is to be drawn.
typedef struct {
    TextStyle style;
    const char *lines[2]; // the second is NULL if there is one
} Label;

static int line_height(TextStyle style) {
    return style.size * (style.face == FACE_TITLE ? 135 : 122) / 100;
}

static int line_pitch(TextStyle style) {
    return style.size + style.size / 6;
}

static int width_of(Ui *ui, const Label *label) {
    int first = canvas_text_width(ui->canvas, label->lines[0], label->style);
    return label->lines[1] ? int_max(first, canvas_text_width(ui->canvas, label->lines[1], label->style))
                           : first;
}

// Broken nearest its middle.
static Label broken(Ui *ui, const char *text, TextStyle style) {
    bool *begins = line_breaks_find(text);
    int length = (int)strlen(text);
    int best = 0;
    for (int at = 1; at < length; at++)
        if (begins[at] && abs(2 * at - length) < abs(2 * best - length))
            best = at;
    free(begins);
    if (!best)
        return (Label){style, {text}};
    return (Label){style, {span_copy(span_trim((Span){text, best}), ui_arena(ui)), text + best}};
}

// Makes it smaller and then narrower, within those limits, until it fits. Returns whether it does.
static bool press(Ui *ui, Label *label, Rect rect, int smallest, int narrowest) {
    TextStyle *style = &label->style;
    while (label->lines[1] && 2 * line_pitch(*style) > rect.height)
        if (--style->size < smallest)
            return false;
    while (style->size > smallest && width_of(ui, label) > rect.width)
        style->size--;
    while (style->narrowed + NARROWING_STEP <= narrowest && width_of(ui, label) > rect.width)
        style->narrowed += NARROWING_STEP;
    return width_of(ui, label) <= rect.width;
}

// As much of a text that is too wide as fits before an ellipsis.
static const char *shortened(Ui *ui, const char *text, TextStyle style, int width) {
    static const char ellipsis[] = "…";
    size_t fits = 0;
    size_t too_long = strlen(text);
    char *cut = arena_alloc(ui_arena(ui), too_long + sizeof ellipsis);
    while (too_long - fits > 1) {
        size_t tried = (fits + too_long) / 2;
        memcpy(cut + SDL_utf8strlcpy(cut, text, tried + 1), ellipsis, sizeof ellipsis);
        *(canvas_text_width(ui->canvas, cut, style) <= width ? &fits : &too_long) = tried;
    }
    memcpy(cut + SDL_utf8strlcpy(cut, text, fits + 1), ellipsis, sizeof ellipsis);
    return cut;
}

static Label fit_label(Ui *ui, Rect rect, TextStyle style, const char *text, bool likes_two_lines) {
    Label whole = {style, {text}};
    if (!*text || width_of(ui, &whole) <= rect.width)
        return whole;
    int least = int_min(SMALLEST_TEXT, style.size);
    int smaller = int_max(least, style.size * 3 / 4);
    Label halves = broken(ui, text, style);
    const struct {
        const Label *label;
        int smallest, narrowest;
    } tries[] = {{likes_two_lines ? &halves : &whole, smaller, 0},
                 {&whole, smaller, UNNOTICED},
                 {&halves, least, UNNOTICED},
                 {&whole, least, UNNOTICED},
                 {&halves, least, NARROWEST},
                 {&whole, least, NARROWEST}};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Label label = *tries[i].label;
        if (press(ui, &label, rect, tries[i].smallest, tries[i].narrowest))
            return label;
    }
    style.size = smaller;
    return (Label){style, {shortened(ui, text, style, rect.width)}};
}

static int draw_label(Ui *ui, Rect rect, Label label) {
    int below = label.lines[1] ? line_pitch(label.style) : 0;
    Point at = {rect.x + rect.width * (int)label.style.align / 2,
                rect.y + (rect.height - line_height(label.style) - below) / 2};
    int width = canvas_text(ui->canvas, label.lines[0], at, label.style);
    at.y += below;
    return below ? int_max(width, canvas_text(ui->canvas, label.lines[1], at, label.style)) : width;
}

int widget_label(Ui *ui, Rect rect, TextStyle style, const char *text) {
    return draw_label(ui, rect, fit_label(ui, rect, style, text, false));
}

int widget_caption(Ui *ui, Rect rect, TextStyle style, const char *text) {
    return draw_label(ui, rect, fit_label(ui, rect, style, text, true));
}

int widget_message(Ui *ui, Rect rect, TextStyle style, Message message) {
    if (message.colour)
        style.paint = paint_opaque(message.colour);
    return widget_label(ui, rect, style, ui_words(ui, message));
}

int widget_line(Ui *ui, Point at, int width, TextStyle style, Message message) {
    return widget_message(ui, (Rect){at.x - width * (int)style.align / 2, at.y, width, line_height(style)},
                          style, message);
}

void widget_pair(Ui *ui, Point left, int width, TextStyle first_style, Message first, TextStyle last_style,
                 Message last) {
    int room = width - PAIR_GAP;
    int first_width = canvas_text_width(ui->canvas, ui_words(ui, first), first_style);
    int last_width = canvas_text_width(ui->canvas, ui_words(ui, last), last_style);
    if (first_width + last_width > room)
        last_width = room * last_width / int_max(1, first_width + last_width);
    last_style.align = ALIGN_RIGHT;
    Point right = {left.x + width, left.y + first_style.size - last_style.size}; // on one baseline
    widget_line(ui, left, room - widget_line(ui, right, last_width, last_style, last), first_style, first);
}

TextStyle tightened(TextStyle style, int steps) {
    style.size = int_max(int_min(SMALLEST_TEXT, style.size), style.size - int_min(steps, SHRINKING_STEPS));
    style.narrowed = int_max(0, steps - SHRINKING_STEPS) * NARROWING_A_TIGHTENING;
    return style;
}

int widget_paragraph(Ui *ui, Rect rect, TextStyle style, RichText words) {
    Point at = {rect.x + rect.width * (int)style.align / 2, rect.y};
    int steps = 0;
    while (steps < TIGHTEST &&
           canvas_rich_text(ui->canvas, words, at, rect.width, tightened(style, steps), false) > rect.height)
        steps++;
    return canvas_rich_text(ui->canvas, words, at, rect.width, tightened(style, steps), true);
}

void fitting_share(int *widths, int count, int total) {
    int needed = 0;
    int widest = 0;
    for (int i = 0; i < count; i++) {
        needed += widths[i];
        widest = int_max(widest, widths[i]);
    }
    for (int i = 0; i < count; i++)
        if (widest <= total / count)
            widths[i] = total / count;
        else
            widths[i] = needed < total ? widths[i] + (total - needed) / count : widths[i] * total / needed;
}
