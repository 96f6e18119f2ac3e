#include "cli/glyph_check.h"

#include "content/mod_texts.h"
#include "render/typeset.h"

#include <SDL.h>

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

void glyph_check(const Content *content, Diagnostics *diagnostics) {
    Check check = {diagnostics};
    mod_texts_visit(content, check_text, &check);
    if (check.typeset)
        typeset_free(check.typeset);
}
