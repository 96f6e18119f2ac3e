#include "tools/bake/sprite_palette.h"

#include <stdlib.h>
#include <string.h>

enum { RGB_DIGITS = 6, RGBA_DIGITS = 8, OPAQUE = 0xff };

// 0 unless the word is RRGGBB or a visible RRGGBBAA.
static uint32_t parse_colour(const char *word) {
    size_t digits = strspn(word, "0123456789abcdefABCDEF");
    if (word[digits] != '\0')
        return 0;
    uint32_t value = (uint32_t)strtoul(word, NULL, 16);
    if (digits == RGB_DIGITS)
        return value << 8 | OPAQUE;
    return digits == RGBA_DIGITS && (value & OPAQUE) ? value : 0;
}

static const char *find_unknown(const SpritePalette *palette, const char *pixels) {
    for (const char *pixel = pixels; *pixel; pixel++)
        if (*pixel != PIXEL_CLEAR && *pixel != PIXEL_NEVER_INKED && !palette_colour(palette, *pixel))
            return pixel;
    return NULL;
}

static void read_colour(const SourceLine *line, void *context) {
    SpritePalette *palette = context;
    const char *key = line->words.items[0];
    // The game applies themes when it loads the PNGs.
    if (key[0] == SPRITE_COMMENT || strcmp(key, "theme") == 0)
        return;
    bool glows = line->words.count == 3 && strcmp(line->words.items[2], "glow") == 0;
    if (strlen(key) != 1 || (line->words.count != 2 && !glows))
        source_fail(line->place, "expected one character and a colour, then 'glow' or nothing");
    uint32_t colour = parse_colour(line->words.items[1]);
    if (!colour)
        source_fail(line->place, "'%s' is not RRGGBB, or RRGGBBAA with AA above 00", line->words.items[1]);
    if (!find_unknown(palette, key) || key[0] == '@')
        source_fail(line->place, "'%s' already has a meaning", key);
    palette->rgba[(unsigned char)key[0]] = colour;
}

void palette_load(SpritePalette *palette, const char *path) {
    source_read(path, read_colour, palette);
}

uint32_t palette_colour(const SpritePalette *palette, char pixel) {
    return palette->rgba[(unsigned char)pixel];
}

void palette_check(const SpritePalette *palette, const char *pixels, Origin place) {
    const char *unknown = find_unknown(palette, pixels);
    if (unknown)
        source_fail(place, "'%c' is not in the palette", *unknown);
}
