#include "render/gfx/lettering.h"

#include <string.h>

// In lines. A damaged font can claim any size for a letter.
enum { LARGEST_LETTER = 8 };

typedef struct {
    TTF_Font *font;
    char *text; // for the caller to free
    bool is_fallback, ends_in_space;
} Stretch;

// A character that no font has is drawn as the face's box.
static int take_character(Fonts *fonts, Span *text, Face face) {
    int number = fonts_find(fonts, face, span_take_character(text));
    return number == NO_FONT ? (int)face : number;
}

// Removes as much from the start of `rest` as one font draws.
static Stretch take_stretch(Fonts *fonts, Span *rest, TextStyle style) {
    const char *start = rest->start;
    int number = take_character(fonts, rest, style.face);
    for (Span after = *rest; after.length && take_character(fonts, &after, style.face) == number;)
        *rest = after;
    Span text = span_between(start, rest->start);
    Stretch stretch = {fonts_sized(fonts, number, style.size), memory_alloc(text.length + 1, 1),
                       number >= FACE_COUNT, span_end(text)[-1] == ' '};
    memcpy(stretch.text, text.start, (size_t)text.length);
    return stretch;
}

static int pixels_of(Stretch stretch, int columns) {
    return stretch.is_fallback ? columns : int_divide_up(columns, FACE_WIDENING);
}

// Rounding up after a space would set words too far apart.
static int advance_of(Stretch stretch, int columns) {
    return !stretch.is_fallback && stretch.ends_in_space ? columns / FACE_WIDENING
                                                         : pixels_of(stretch, columns);
}

// As SDL_ttf would draw it; 0 if it cannot.
static int columns_of(Stretch stretch, TextStyle style) {
    int width = 0;
    int height = 0;
    int largest = LARGEST_LETTER * style.size;
    bool is_sound = stretch.font && TTF_SizeUTF8(stretch.font, stretch.text, &width, &height) == 0 &&
                    height <= largest && width / int_max(1, (int)strlen(stretch.text)) <= largest;
    return is_sound ? width : 0;
}

// Each pixel is one byte, which is its cover.
static SDL_Surface *render(Stretch stretch, TextStyle style) {
    if (!stretch.font || (stretch.is_fallback && !columns_of(stretch, style)))
        return NULL;
    return TTF_RenderUTF8_Shaded(stretch.font, stretch.text, (SDL_Color){255, 255, 255, 255},
                                 (SDL_Color){0, 0, 0, 255});
}

int lettering_width(Fonts *fonts, Span text, TextStyle style) {
    int width = 0;
    while (text.length) {
        Stretch stretch = take_stretch(fonts, &text, style);
        width += advance_of(stretch, columns_of(stretch, style));
        free(stretch.text);
    }
    return width;
}

typedef struct {
    SDL_Surface *surface;
    Rect box;
} Drawn;

static void squeeze_row(uint8_t *cover, const uint8_t *wide, int columns) {
    int whole = columns / FACE_WIDENING;
    for (int x = 0; x < whole; x++) {
        int sum = 0;
        for (int i = 0; i < FACE_WIDENING; i++)
            sum += wide[x * FACE_WIDENING + i];
        cover[x] = (uint8_t)(sum / FACE_WIDENING);
    }
    for (int i = whole * FACE_WIDENING; i < columns; i++)
        cover[whole] = (uint8_t)(cover[whole] + wide[i] / FACE_WIDENING);
}

static void copy_cover(const Lettering *lettering, const Drawn *drawn) {
    const SDL_Surface *surface = drawn->surface;
    Rect box = lettering->box;
    for (int y = 0; y < surface->h; y++) {
        const uint8_t *source = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        uint8_t *cover = &lettering->cover[(drawn->box.y - box.y + y) * box.width + drawn->box.x];
        if (drawn->box.width == surface->w)
            memcpy(cover, source, (size_t)surface->w);
        else
            squeeze_row(cover, source, surface->w);
    }
}

Lettering lettering_draw(Fonts *fonts, Span text, TextStyle style) {
    VEC(Drawn) parts = {0};
    const TTF_Font *face = fonts_sized(fonts, (int)style.face, style.size);
    int baseline = face ? TTF_FontAscent(face) : style.size;
    int width = 0;
    int pen = 0;
    int top = 0;
    int bottom = 0;
    while (text.length) {
        Stretch stretch = take_stretch(fonts, &text, style);
        SDL_Surface *surface = render(stretch, style);
        free(stretch.text);
        if (!surface)
            continue;
        Rect box = {pen, baseline - TTF_FontAscent(stretch.font), pixels_of(stretch, surface->w), surface->h};
        VEC_PUSH(parts, (Drawn){surface, box});
        pen += advance_of(stretch, surface->w);
        width = rect_right(box);
        top = int_min(top, box.y);
        bottom = int_max(bottom, box.y + box.height);
    }
    Lettering lettering = {width ? memory_alloc(width, (size_t)(bottom - top)) : NULL,
                           {0, top, width, bottom - top}};
    EACH (const Drawn, part, parts) {
        copy_cover(&lettering, part);
        SDL_FreeSurface(part->surface);
    }
    VEC_FREE(parts);
    return lettering;
}
