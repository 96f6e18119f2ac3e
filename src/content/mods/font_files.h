// The fonts that mods carry in assets/fonts/, for letters that the game's own lack. Loading only lists them.
#pragma once

#include "content/content.h"

#define FONT_FOLDER "assets/fonts"

// A font is held in memory while it is in use.
enum { MAX_FONT_BYTES = 32 << 20, MOST_FONTS_OF_A_MOD = 8 };

typedef struct FontFile {
    const char *shown; // as problems name it
    const char *path;  // within its source
    int layer;
} FontFile;

// In the order in which they are tried: the last mod's first, and one mod's by name. For the caller to free.
FontFile *content_fonts(const Content *content, int *count);
// The file's bytes, for the caller to free; NULL if it cannot be read.
void *content_read_font(const Content *content, FontFile file, size_t *size);

bool font_file_is_named(const char *path);
bool font_file_starts(Span start);
