#include "app/checks/glyph_check.h"

#include "content/mods/catalogue_files.h"
#include "content/mods/mod_texts.h"
#include "render/gfx/fonts.h"

#include <string.h>

enum { COMMON_CHARACTERS = 0x10000, MOST_OF_A_CATALOGUE = 10 };

typedef struct {
    Diagnostics *diagnostics;
    Fonts *fonts;
    bool found[COMMON_CHARACTERS]; // in some font already
} Check;

static bool can_draw(Check *check, uint32_t character) {
    if (character < COMMON_CHARACTERS && check->found[character])
        return true;
    bool found = fonts_find(check->fonts, FACE_TEXT, character) != NO_FONT;
    if (character < COMMON_CHARACTERS)
        check->found[character] = found;
    return found;
}

static void check_text(void *context, Span text, Place place) {
    Check *check = context;
    for (Span rest = text; rest.length;) {
        const char *start = rest.start;
        if ((unsigned char)*start < 0x80) {
            rest = (Span){start + 1, rest.length - 1};
            continue;
        }
        uint32_t character = span_take_character(&rest);
        if (can_draw(check, character))
            continue;
        place.column += span_characters(span_between(text.start, start));
        diagnostics_add(
            check->diagnostics, SEVERITY_WARNING, place,
            "no font has '%.*s' (U+%04X), so it shows as a box; a mod can bring a font in assets/fonts/",
            (int)(rest.start - start), start, (unsigned)character);
        return;
    }
}

// A few warnings are enough for a whole language. Comments and the translators' names are never drawn.
static void check_catalogue(Check *check, const Content *content, int index) {
    enum { LONGEST = 16 << 20 };
    size_t size = 0;
    char *bytes = content_read_catalogue(content, index, LONGEST, &size);
    Span rest = {bytes, bytes ? (int)size : 0};
    span_take_prefix(&rest, "\xef\xbb\xbf");
    Place place = {content_catalogue(content, index).shown, 1, 1};
    for (int enough = check->diagnostics->problems.count + MOST_OF_A_CATALOGUE;
         rest.length && check->diagnostics->problems.count < enough; place.line++) {
        const char *end = memchr(rest.start, '\n', (size_t)rest.length);
        Span line = end ? span_between(rest.start, end + 1) : rest;
        rest = span_between(span_end(line), span_end(rest));
        if (*line.start != '#' && !span_take_prefix(&line, "\"Last-Translator") &&
            !span_take_prefix(&line, "\"Language-Team"))
            check_text(check, line, place);
    }
    free(bytes);
}

void glyph_check(const Content *content, Diagnostics *diagnostics) {
    Fonts *fonts = fonts_new(content);
    if (!fonts) {
        diagnostics_add(diagnostics, SEVERITY_NOTE, (Place){"fonts", 1, 1},
                        "cannot tell whether all text can be drawn: %s", SDL_GetError());
        return;
    }
    Check *check = memory_alloc(1, sizeof *check);
    check->diagnostics = diagnostics;
    check->fonts = fonts;
    fonts_check(fonts, diagnostics);
    mod_texts_visit(content, check_text, check);
    for (int i = 0; i < content_catalogue_count(content); i++)
        check_catalogue(check, content, i);
    free(check);
    fonts_free(fonts);
}
