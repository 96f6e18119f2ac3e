// Aligned, wrapped and coloured text on a Canvas.
#include "render/gfx/canvas_state.h"
#include "render/gfx/line_breaks.h"

#include <string.h>

// Text being laid out in pixels, a word at a time so that the typesetter's cache serves any wrapping.
typedef struct {
    Canvas *canvas;
    RichText words;
    TextStyle style;
    bool *begins; // whether a row may begin at each byte
} Passage;

static TextStyle in_pixels(const Canvas *canvas, TextStyle style) {
    style.size = int_max(1, canvas_pixels(canvas, style.size));
    style.paint = paint_cue(style.paint, canvas->style.colour_safe);
    return style;
}

static int in_units(const Canvas *canvas, int pixels) {
    return (int)ceilf((float)pixels / canvas->scale);
}

static int aligned(int x, int width, Align align) {
    return x - width * (int)align / 2;
}

int canvas_text_width(Canvas *canvas, const char *text, TextStyle style) {
    return in_units(canvas,
                    typeset_width(canvas->typeset, text, (int)strlen(text), in_pixels(canvas, style)));
}

int canvas_text(Canvas *canvas, const char *text, Point at, TextStyle style) {
    int length = (int)strlen(text);
    style = in_pixels(canvas, style);
    at = canvas_to_pixels(canvas, at);
    at.x = aligned(at.x, typeset_width(canvas->typeset, text, length, style), style.align);
    return in_units(canvas, typeset_draw(canvas->typeset, &canvas->image, text, length, at, style));
}

bool canvas_has_character(Canvas *canvas, uint32_t character) {
    return typeset_has(canvas->typeset, character);
}

// The style at byte `start`. Lowers `*end` to where the colour changes.
static TextStyle style_at(const Passage *passage, int start, int *end) {
    TextStyle style = passage->style;
    EACH (const InkSpan, span, passage->words.spans) {
        if (span->start > start) {
            *end = int_min(*end, span->start);
        } else if (span->end > start) {
            *end = int_min(*end, span->end);
            style.paint =
                paint_cue((style.paint & 0xff000000U) | span->colour, passage->canvas->style.colour_safe);
        }
    }
    return style;
}

// The width of bytes `start` to `end`, which are also drawn unless `at` is NULL.
static int set_words(const Passage *passage, int start, int end, const Point *at) {
    Canvas *canvas = passage->canvas;
    int width = 0;
    while (start < end) {
        const char *word = passage->words.text + start;
        // A word is set with its space: measured apart, their roundings make uneven gaps.
        int stop = start + 1;
        while (stop < end && !passage->begins[stop] && passage->words.text[stop - 1] != ' ')
            stop++;
        TextStyle style = style_at(passage, start, &stop);
        width += at && *word != ' ' ? typeset_draw(canvas->typeset, &canvas->image, word, stop - start,
                                                   (Point){at->x + width, at->y}, style)
                                    : typeset_width(canvas->typeset, word, stop - start, style);
        start = stop;
    }
    return width;
}

static int next_character(const char *text, int at) {
    do
        at++;
    while (char_continues(text[at]));
    return at;
}

// Where to cut a word that is wider than a whole row. At least one character is kept.
static int cut_word(const Passage *passage, int start, int last, int width) {
    int end = next_character(passage->words.text, start);
    while (end < last && set_words(passage, start, next_character(passage->words.text, end), NULL) <= width)
        end = next_character(passage->words.text, end);
    return end;
}

// The end of what must stay on one row with the character at `start`.
static int word_end(const Passage *passage, int start) {
    const char *text = passage->words.text;
    int end = start;
    for (int at = start; text[at] && text[at] != '\n' && (at == start || !passage->begins[at]); at++)
        if (text[at] != ' ')
            end = at + 1;
    return end;
}

static int row_end(const Passage *passage, int start, int width) {
    const char *text = passage->words.text;
    int fitted = start;
    int word = start + (int)strspn(text + start, " ");
    for (int used = set_words(passage, start, word, NULL); text[word] && text[word] != '\n';) {
        int end = word_end(passage, word);
        int next = end + (int)strspn(text + end, " ");
        // If it fits with its space, as it will be drawn, it need not be measured without.
        int spaced = set_words(passage, word, next, NULL);
        if (used + spaced > width && used + set_words(passage, word, end, NULL) > width)
            return fitted > start ? fitted : cut_word(passage, start, end, width);
        used += spaced;
        fitted = end;
        word = next;
    }
    return fitted;
}

static int set_passage(Passage passage, Point at, int width, bool draw) {
    Canvas *canvas = passage.canvas;
    int row_height = (passage.style.size * 7 + 2) / 5;
    int height = 0;
    passage.style = in_pixels(canvas, passage.style);
    passage.begins = line_breaks_find(passage.words.text);
    for (int start = 0; passage.words.text[start]; height += row_height) {
        int end = row_end(&passage, start, canvas_pixels(canvas, width));
        if (draw) {
            Point corner = canvas_to_pixels(canvas, (Point){at.x, at.y + height});
            corner.x = aligned(corner.x, set_words(&passage, start, end, NULL), passage.style.align);
            set_words(&passage, start, end, &corner);
        }
        start = end + (int)strspn(passage.words.text + end, " ");
        start += passage.words.text[start] == '\n';
    }
    free(passage.begins);
    return height;
}

RichText canvas_words(const Canvas *canvas, Message message, Arena *arena) {
    return rich_text(canvas->translator, message, arena);
}

int canvas_rich_text(Canvas *canvas, RichText words, Point at, int width, TextStyle style, bool draw) {
    return set_passage((Passage){canvas, words, style}, at, width, draw);
}

int canvas_message(Canvas *canvas, Message message, Point at, int width, TextStyle style, bool draw) {
    Arena arena = {0};
    int height = canvas_rich_text(canvas, canvas_words(canvas, message, &arena), at, width, style, draw);
    arena_free(&arena);
    return height;
}

int canvas_paragraph(Canvas *canvas, const char *text, Point at, int width, TextStyle style, bool draw) {
    return set_passage((Passage){canvas, {text}, style}, at, width, draw);
}
