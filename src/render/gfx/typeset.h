// Single lines of text in pixels. Strings are measured and rendered once and on demand.
#pragma once

#include "render/gfx/image.h"

typedef struct Typeset Typeset;

// As fonts_new.
Typeset *typeset_new(const Content *content);
void typeset_free(Typeset *typeset);

bool typeset_has(Typeset *typeset, uint32_t character);

// Here `style.size` is in pixels, and `text` need not end at `length`.
int typeset_width(Typeset *typeset, const char *text, int length, TextStyle style);
// `at` is the top left, whatever the alignment. Returns the width.
int typeset_draw(Typeset *typeset, const Image *image, const char *text, int length, Point at,
                 TextStyle style);
