#include "tools/cli/glyph_check.h"

#include "content/mods/catalogue_files.h"
#include "content/mods/mod_texts.h"
#include "render/gfx/typeset.h"

#include <SDL.h>
#include <string.h>

typedef struct {
    Diagnostics *diagnostics;
    Typeset *typeset; // not until a character is beyond ASCII
    bool no_fonts;
} Check;

static bool open_fonts(Check *check, Place place) {
    if (!check->typeset && !check->no_fonts) {
        check->typeset = typeset_new();
        check->no_fonts = !check->typeset;
        if (check->no_fonts)
            diagnostics_add(check->diagnostics, SEVERITY_WARNING, place,
                            "cannot tell whether this can be drawn: %s", SDL_GetError());
    }
    return check->typeset != NULL;
}

static void check_text(void *context, Span text, Place place) {
    Check *check = context;
    for (; text.length; place.column++) {
        const char *start = text.start;
        uint32_t character = span_take_character(&text);
        if (character <= '~' || !open_fonts(check, place))
            continue;
        int faces = 0;
        for (Face face = 0; face < FACE_COUNT; face++)
            faces += typeset_has(check->typeset, face, character);
        if (faces == FACE_COUNT)
            continue;
        diagnostics_add(check->diagnostics, SEVERITY_WARNING, place, "%s '%.*s' (U+%04X), so it %s as a box",
                        faces ? "not every font has" : "no font has", (int)(text.start - start), start,
                        (unsigned)character, faces ? "may show" : "shows");
        return;
    }
}

// One warning is enough for a whole language. Comments and the translators' names are never drawn.
static void check_catalogue(Check *check, const Content *content, int index) {
    enum { LONGEST = 16 << 20 };
    size_t size = 0;
    char *bytes = content_read_catalogue(content, index, LONGEST, &size);
    Span rest = {bytes, bytes ? (int)size : 0};
    span_take_prefix(&rest, "\xef\xbb\xbf");
    Place place = {content_catalogue(content, index).shown, 1, 1};
    for (int before = check->diagnostics->problems.count;
         rest.length && check->diagnostics->problems.count == before; place.line++) {
        const char *end = memchr(rest.start, '\n', (size_t)rest.length);
        Span line = end ? span_between(rest.start, end + 1) : rest;
        rest = span_between(span_end(line), span_end(rest));
        if (!span_take_prefix(&line, "#") && !span_take_prefix(&line, "\"Last-Translator") &&
            !span_take_prefix(&line, "\"Language-Team"))
            check_text(check, line, place);
    }
    free(bytes);
}

void glyph_check(const Content *content, Diagnostics *diagnostics) {
    Check check = {diagnostics};
    mod_texts_visit(content, check_text, &check);
    for (int i = 0; i < content_catalogue_count(content); i++)
        if (content_catalogue(content, i).layer)
            check_catalogue(&check, content, i);
    if (check.typeset)
        typeset_free(check.typeset);
}
