#include "content/asset_format.h"

#include <string.h>

enum { OGG_PAYLOAD_AT = 28 };

typedef struct {
    const char *ending, *called;
    AssetFormat format;
    int offset;                // of the signature
    const char *signatures[8]; // the ways in which such a file can start, and then NULL
} FileType;

static const FileType TYPES[] = {
    {".png", "a PNG picture", FORMAT_PNG, 0, {"\x89PNG\r\n"}},
    {".wav", "a WAV sound", FORMAT_WAV, 0, {"RIFF"}},
    {".ogg", "an OGG recording", FORMAT_OPUS, OGG_PAYLOAD_AT, {"OpusHead"}},
    {".ogg", "an OGG recording", FORMAT_VORBIS, 0, {"OggS"}},
    {".opus", "an Opus recording", FORMAT_OPUS, OGG_PAYLOAD_AT, {"OpusHead"}},
    {".flac", "a FLAC recording", FORMAT_FLAC, 0, {"fLaC"}},
    {".mp3",
     "an MP3 recording",
     FORMAT_MP3,
     0,
     {"ID3", "\xff\xfb", "\xff\xfa", "\xff\xf3", "\xff\xf2", "\xff\xe3", "\xff\xe2"}},
};

bool asset_take_ending(AssetKind kind, Span *name) {
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if ((TYPES[i].format == FORMAT_PNG) == (kind == ASSET_SPRITE) &&
            span_take_suffix(name, TYPES[i].ending))
            return true;
    return false;
}

static bool is_named_as(const FileType *type, const char *path) {
    Span name = span_of(path);
    return span_take_suffix(&name, type->ending);
}

static bool starts_as(const FileType *type, Span start) {
    for (const char *const *signature = type->signatures; *signature; signature++)
        if (start.length >= type->offset + (int)strlen(*signature) &&
            memcmp(start.start + type->offset, *signature, strlen(*signature)) == 0)
            return true;
    return false;
}

AssetFormat asset_format(const char *path, Span start) {
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (is_named_as(&TYPES[i], path) && starts_as(&TYPES[i], start))
            return TYPES[i].format;
    return FORMAT_NONE;
}

const char *asset_format_claimed(const char *path) {
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (is_named_as(&TYPES[i], path))
            return TYPES[i].called;
    return NULL;
}

const char *const ASSET_KIND_NAMES[ASSET_KIND_COUNT] = {"picture", "sound", "music"};
