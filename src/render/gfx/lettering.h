// Measures and draws one line with SDL_ttf, each stretch of it in the font that has its characters. Nothing
// is kept: that is the Typeset's job.
#pragma once

#include "render/gfx/fonts.h"

// How much of each pixel the letters cover.
typedef struct {
    uint8_t *cover; // for the caller to free; NULL if there is nothing to draw
    Rect box;       // from the top left of the face's own line
} Lettering;

// `style.size` is in pixels.
int lettering_width(Fonts *fonts, Span text, TextStyle style);
Lettering lettering_draw(Fonts *fonts, Span text, TextStyle style);
