// The colour behind each character of a sprite source.
#pragma once

#include "tools/bake/source.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

enum { PIXEL_INK = '#', PIXEL_CLEAR = '.', PIXEL_NEVER_INKED = ',' };
enum { SPRITE_COMMENT = ';' }; // starts a line

typedef struct {
    uint32_t rgba[UCHAR_MAX + 1]; // 0xRRGGBBAA; 0 for a character without a colour
} SpritePalette;

// Fills a zeroed palette.
void palette_load(SpritePalette *palette, const char *path);

// 0xRRGGBBAA, or 0 for a transparent or unknown character.
uint32_t palette_colour(const SpritePalette *palette, char pixel);

// Fails at the first character that is neither a colour nor transparent.
void palette_check(const SpritePalette *palette, const char *pixels, Origin place);
