// Finds from its first bytes that a picture or a sound is not what its name says, before anything decodes it.
#include "content/loader.h"

#include <string.h>

enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_HEAD_BYTES = 24 };

static bool starts_with(Span bytes, const char *signature) {
    return (size_t)bytes.length >= strlen(signature) &&
           memcmp(bytes.start, signature, strlen(signature)) == 0;
}

static uint32_t big_endian_at(Span bytes, int offset) {
    uint32_t number = 0;
    for (int i = 0; i < 4; i++)
        number = number << 8 | (unsigned char)bytes.start[offset + i];
    return number;
}

static void check_picture(Loader *loader, Place place, Span start) {
    if (!starts_with(start, "\x89PNG\r\n") || start.length < PNG_HEAD_BYTES) {
        loader_warn(loader, place, "this is not a PNG picture, whatever its name: export it as one");
        return;
    }
    unsigned width = big_endian_at(start, PNG_WIDTH_AT);
    unsigned height = big_endian_at(start, PNG_HEIGHT_AT);
    if (width > WIDEST_PICTURE || height > TALLEST_PICTURE)
        loader_error(loader, place, "this picture is %ux%u; the most is %dx%d", width, height, WIDEST_PICTURE,
                     TALLEST_PICTURE);
}

void asset_check(Loader *loader, Place place, AssetKind kind, Span start) {
    if (kind == ASSET_SPRITE)
        check_picture(loader, place, start);
    else if (!starts_with(start, "OggS") && !(kind == ASSET_SOUND && starts_with(start, "RIFF")))
        loader_warn(loader, place, "this is not %s, whatever its name: export it as one",
                    kind == ASSET_SOUND ? "a WAV or OGG sound" : "an OGG recording");
}

void asset_check_ending(Loader *loader, Place place, AssetKind kind) {
    static const char *const WANTED[ASSET_KIND_COUNT] = {".png", ".wav or .ogg", ".ogg"};
    const char *ending = strrchr(place.file, '.');
    if (ending && span_index(span_of(ending + 1), NAMES("jpg", "jpeg", "gif", "bmp", "webp", "png", "mp3",
                                                        "flac", "m4a", "wav")) >= 0)
        loader_warn(loader, place, "skipped: a %s file is a %s", ASSET_KIND_NAMES[kind], WANTED[kind]);
}
