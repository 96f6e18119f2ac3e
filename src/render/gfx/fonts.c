#include "render/gfx/fonts.h"

#include "content/mods/font_files.h"
#include "content/mods/installed.h"
#include "render/gfx/paged_file.h"

// Below this many pixels the strokes of a Chinese character run together.
enum { LEAST_FALLBACK_SIZE = 12 };
enum { TRIAL_SIZE = 16, POINTS_AN_INCH = 72 };

// An installed game brings its own copies. The faces come first.
static const struct {
    const char *installed, *system;
} OWN_FILES[] = {{"fonts/text.ttf", FONT_TEXT},
                 {"fonts/heavy.ttf", FONT_HEAVY},
                 {"fonts/title.ttf", FONT_TITLE},
                 {"fonts/fallback.ttc", FONT_FALLBACK}};

typedef struct {
    const FontFile *of_mod; // NULL for the game's own
    void *bytes;            // of a mod's, which may be in a zip
    TTF_Font *open;
    bool tried;
    int size; // 0 until it is first given one
} Font;

struct Fonts {
    const Content *content;
    FontFile *mod_files;
    Font *items;
    int count;
};

static SDL_RWops *open_own_file(int number) {
    Arena arena = {0};
    const char *installed = installed_path(OWN_FILES[number].installed, &arena);
    SDL_RWops *file = SDL_RWFromFile(installed ? installed : OWN_FILES[number].system, "rb");
    arena_free(&arena);
    return file;
}

Fonts *fonts_new(const Content *content) {
    for (int face = 0; face < FACE_COUNT; face++) {
        SDL_RWops *file = open_own_file(face);
        if (!file)
            return NULL;
        SDL_RWclose(file);
    }
    if (TTF_Init() != 0)
        return NULL;
    int of_mods = 0;
    Fonts *fonts = memory_alloc(1, sizeof *fonts);
    fonts->content = content;
    fonts->mod_files = content ? content_fonts(content, &of_mods) : NULL;
    fonts->count = COUNT_OF(OWN_FILES) + of_mods;
    fonts->items = memory_alloc(fonts->count, sizeof(Font));
    for (int i = 0; i < of_mods; i++)
        fonts->items[FACE_COUNT + i].of_mod = &fonts->mod_files[i];
    return fonts;
}

static void close_font(Font *font) {
    TTF_CloseFont(font->open);
    free(font->bytes);
    font->open = NULL;
    font->bytes = NULL;
}

void fonts_free(Fonts *fonts) {
    if (!fonts)
        return;
    for (int i = 0; i < fonts->count; i++)
        close_font(&fonts->items[i]);
    free(fonts->items);
    free(fonts->mod_files);
    free(fonts);
    TTF_Quit();
}

static SDL_RWops *open_file(Fonts *fonts, int number) {
    Font *font = &fonts->items[number];
    if (!font->of_mod)
        return paged_file_over(open_own_file(int_min(number, FACE_COUNT)));
    size_t size = 0;
    font->bytes = content_read_font(fonts->content, *font->of_mod, &size);
    return font->bytes ? SDL_RWFromConstMem(font->bytes, (int)size) : NULL;
}

// Fonts of bitmaps, such as coloured emoji, come only in their own size.
static bool scales(const TTF_Font *font) {
    return TTF_FontHeight(font) >= TRIAL_SIZE / 2 && TTF_FontHeight(font) <= TRIAL_SIZE * 3;
}

// NULL if it is of no use. The first call leaves the cause in SDL_GetError.
static TTF_Font *opened(Fonts *fonts, int number) {
    Font *font = &fonts->items[number];
    if (font->tried)
        return font->open;
    font->tried = true;
    font->open = TTF_OpenFontRW(open_file(fonts, number), true, TRIAL_SIZE);
    if (font->open && scales(font->open)) {
        TTF_SetFontHinting(font->open, number < FACE_COUNT ? TTF_HINTING_LIGHT : TTF_HINTING_NORMAL);
        return font->open;
    }
    if (font->open)
        SDL_SetError("its letters do not scale");
    close_font(font);
    return NULL;
}

static bool has(Fonts *fonts, int number, uint32_t character) {
    TTF_Font *font = opened(fonts, number);
    return font && TTF_GlyphIsProvided32(font, character);
}

int fonts_find(Fonts *fonts, Face face, uint32_t character) {
    if (character < 0x80 || has(fonts, (int)face, character))
        return (int)face;
    for (int number = 0; number < fonts->count; number++)
        if (has(fonts, number, character))
            return number;
    return NO_FONT;
}

// A font is opened once and resized, since each open font holds its own copy of the shaping tables.
TTF_Font *fonts_sized(Fonts *fonts, int number, int size) {
    Font *font = &fonts->items[number];
    if (number >= FACE_COUNT)
        size = int_max(size, int_min(LEAST_FALLBACK_SIZE, size * 4 / 3));
    if (opened(fonts, number) && font->size != size)
        TTF_SetFontSizeDPI(font->open, size, POINTS_AN_INCH * (number < FACE_COUNT ? FACE_WIDENING : 1),
                           POINTS_AN_INCH);
    font->size = size;
    return font->open;
}

void fonts_check(Fonts *fonts, Diagnostics *diagnostics) {
    for (int number = 0; number < fonts->count; number++) {
        const FontFile *file = fonts->items[number].of_mod;
        if (file && !opened(fonts, number))
            diagnostics_add(diagnostics, SEVERITY_ERROR, (Place){file->shown, 1, 1},
                            "this font cannot be used: %s", SDL_GetError());
    }
}
