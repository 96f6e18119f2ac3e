#include "bake/sprite_palette.h"

#include "bake/sprite_text.h"

#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 6, OPAQUE = 0xff };

static bool is_hex_colour(const char *word) {
    return strlen(word) == HEX_DIGITS && strspn(word, "0123456789abcdefABCDEF") == HEX_DIGITS;
}

static bool read_colour(const TextLine *line, void *context) {
    SpritePalette *palette = context;
    const char *key = line->words[0];
    // The game applies themes when it loads the PNGs.
    if (strcmp(key, "theme") == 0)
        return true;
    bool glows = line->word_count == 3 && strcmp(line->words[2], "glow") == 0;
    if (strlen(key) != 1 || (line->word_count != 2 && !glows) || !is_hex_colour(line->words[1]))
        return text_fail(&line->place, "expected 'CHARACTER RRGGBB', then 'glow' or nothing");
    if (!palette_find_unknown(palette, key) || key[0] == '@')
        return text_fail(&line->place, "'%s' already has a meaning", key);
    palette->rgba[(unsigned char)key[0]] = (uint32_t)strtoul(line->words[1], NULL, 16) << 8 | OPAQUE;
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
