#include "render/gfx/lettering.h"

#include "render/gfx/image.h"

#include <string.h>

// In lines. A damaged font can claim any size for a letter.
enum { LARGEST_LETTER = 8 };

typedef struct {
    TTF_Font *font;
    char *text; // for the caller to free
    int width;  // 0 if it cannot be drawn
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
    Stretch stretch = {fonts_sized(fonts, number, style.size), memory_alloc(text.length + 1, 1)};
    memcpy(stretch.text, text.start, (size_t)text.length);
    int height = 0;
    int largest = LARGEST_LETTER * style.size;
    if (!stretch.font || TTF_SizeUTF8(stretch.font, stretch.text, &stretch.width, &height) != 0 ||
        height > largest || stretch.width / text.length > largest)
        stretch.width = 0;
    return stretch;
}

int lettering_width(Fonts *fonts, Span text, TextStyle style) {
    int width = 0;
    while (text.length) {
        Stretch stretch = take_stretch(fonts, &text, style);
        width += stretch.width;
        free(stretch.text);
    }
    return width;
}

typedef struct {
    SDL_Surface *surface;
    Rect box;
} Drawn;

static void copy_cover(const Lettering *lettering, const Drawn *drawn) {
    Image letters = image_of_surface(drawn->surface);
    Rect box = lettering->box;
    for (int y = 0; y < letters.height; y++) {
        const uint32_t *source = image_row(&letters, y);
        uint8_t *cover = &lettering->cover[(drawn->box.y - box.y + y) * box.width + drawn->box.x];
        for (int x = 0; x < letters.width; x++)
            cover[x] = (uint8_t)(source[x] >> 24);
    }
}

Lettering lettering_draw(Fonts *fonts, Span text, TextStyle style) {
    VEC(Drawn) parts = {0};
    const TTF_Font *face = fonts_sized(fonts, (int)style.face, style.size);
    int baseline = face ? TTF_FontAscent(face) : style.size;
    int width = 0;
    int top = 0;
    int bottom = 0;
    while (text.length) {
        Stretch stretch = take_stretch(fonts, &text, style);
        SDL_Color white = {255, 255, 255, 255};
        SDL_Surface *surface =
            stretch.width ? TTF_RenderUTF8_Blended(stretch.font, stretch.text, white) : NULL;
        free(stretch.text);
        if (!surface)
            continue;
        Rect box = {width, baseline - TTF_FontAscent(stretch.font), surface->w, surface->h};
        VEC_PUSH(parts, (Drawn){surface, box});
        width += box.width;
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
