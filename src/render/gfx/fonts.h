// The fonts in the order in which a character is sought: the game's three faces, those of mods, and last one
// for Chinese. Each is opened when a character first gets as far as it.
#pragma once

#include "base/diagnostics.h"
#include "render/gfx/canvas.h"

#include <SDL_ttf.h>

typedef struct Fonts Fonts;

enum { NO_FONT = -1 };
// The three faces come out this many times too wide, to be squeezed afterwards. That places letters to a
// fraction of a pixel, which small words need, and yet lets SDL_ttf keep them: in its own subpixel mode it
// draws each anew. The other fonts keep to whole pixels, since fractions would blur the strokes of Chinese.
enum { FACE_WIDENING = 4 };

// `content` may be NULL. Returns NULL if one of the three faces is missing, with the cause in SDL_GetError.
Fonts *fonts_new(const Content *content);
void fonts_free(Fonts *fonts);

// The number of the font that draws a character in text of that face, or NO_FONT. A Face is its own number.
int fonts_find(Fonts *fonts, Face face, uint32_t character);
// That font, made ready for text of `size` pixels until the next call. NULL if it cannot be opened.
TTF_Font *fonts_sized(Fonts *fonts, int number, int size);

// Opens each font of the mods, and reports those that are of no use.
void fonts_check(Fonts *fonts, Diagnostics *diagnostics);
