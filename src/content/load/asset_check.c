
#include "content/load/asset_check.h"

#include <string.h>

enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_HEAD_BYTES = 24 };

static uint32_t big_endian_at(Span bytes, int offset) {
    uint32_t number = 0;
    for (int i = 0; i < 4; i++)
        number = number << 8 | (unsigned char)bytes.start[offset + i];
    return number;
}

static void check_picture_size(Loader *loader, Place place, Span start) {
    unsigned width = big_endian_at(start, PNG_WIDTH_AT);
    unsigned height = big_endian_at(start, PNG_HEIGHT_AT);
    if (width > WIDEST_PICTURE || height > TALLEST_PICTURE)
        loader_error(loader, place, "this picture is %ux%u; the most is %dx%d", width, height, WIDEST_PICTURE,
                     TALLEST_PICTURE);
}

void asset_check(Loader *loader, Place place, AssetKind kind, Span start) {
    if (!asset_format(place.file, start))
        loader_warn(loader, place, "this is not %s, whatever its name: export it as one",
                    asset_format_claimed(place.file));
    else if (kind == ASSET_SPRITE && start.length >= PNG_HEAD_BYTES)
        check_picture_size(loader, place, start);
}

void asset_check_ending(Loader *loader, Place place, AssetKind kind) {
    const char *ending = strrchr(place.file, '.');
    if (ending && span_index(span_of(ending + 1),
                             NAMES("jpg", "jpeg", "gif", "bmp", "webp", "png", "mp3", "flac", "m4a", "wav",
                                   "ogg", "opus", "aac", "aif", "aiff", "wma", "mid")) >= 0)
        loader_warn(loader, place, "skipped: a %s file is a %s", ASSET_KIND_NAMES[kind],
                    kind == ASSET_SPRITE ? ".png" : ".wav, .ogg, .mp3, .flac or .opus");
}
