#include "bake/sprite_palette.h"

#include "bake/sprite_text.h"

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

static bool read_colour(const TextLine *line, void *context) {
    SpritePalette *palette = context;
    const char *key = line->words[0];
    // The game applies themes when it loads the PNGs.
    if (strcmp(key, "theme") == 0)
        return true;
    bool glows = line->word_count == 3 && strcmp(line->words[2], "glow") == 0;
    if (strlen(key) != 1 || (line->word_count != 2 && !glows))
        return text_fail(&line->place, "expected one character and a colour, then 'glow' or nothing");
    uint32_t colour = parse_colour(line->words[1]);
    if (!colour)
        return text_fail(&line->place, "'%s' is not RRGGBB, or RRGGBBAA with AA above 00", line->words[1]);
    if (!palette_find_unknown(palette, key) || key[0] == '@')
        return text_fail(&line->place, "'%s' already has a meaning", key);
    palette->rgba[(unsigned char)key[0]] = colour;
    return true;
}

bool palette_load(SpritePalette *palette, const char *folder) {
    return text_read(folder, "palette.txt", read_colour, palette);
}

uint32_t palette_colour(const SpritePalette *palette, char pixel) {
    return palette->rgba[(unsigned char)pixel];
}

const char *palette_find_unknown(const SpritePalette *palette, const char *pixels) {
    for (const char *pixel = pixels; *pixel; pixel++)
        if (*pixel != PIXEL_CLEAR && *pixel != PIXEL_NEVER_INKED && !palette_colour(palette, *pixel))
            return pixel;
    return NULL;
}
