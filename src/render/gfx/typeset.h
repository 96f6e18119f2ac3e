// Single lines of text in pixels. Fonts are opened, and strings measured and rendered, once and on demand.
#pragma once

#include "render/gfx/image.h"

typedef struct Typeset Typeset;

// NULL if a font cannot be opened, with the cause in SDL_GetError.
Typeset *typeset_new(void);
void typeset_free(Typeset *typeset);

bool typeset_has(Typeset *typeset, Face face, uint32_t character);

// Here `style.size` is in pixels, and `text` need not end at `length`.
int typeset_width(Typeset *typeset, const char *text, int length, TextStyle style);
// `at` is the top left, whatever the alignment. Returns the width.
int typeset_draw(Typeset *typeset, const Image *image, const char *text, int length, Point at,
                 TextStyle style);
