// The kinds of file that pictures, sounds and music come in.
#pragma once

#include "base/text.h"
#include "content/defs/refs.h"

enum { ASSET_HEAD_BYTES = 64 }; // enough to tell the format

typedef enum {
    FORMAT_NONE,
    FORMAT_PNG,
    FORMAT_WAV,
    FORMAT_VORBIS,
    FORMAT_OPUS,
    FORMAT_FLAC,
    FORMAT_MP3
} AssetFormat;

extern const char *const ASSET_KIND_NAMES[ASSET_KIND_COUNT];

// Takes the ending off a file's name. False if that kind of asset has no such ending.
bool asset_take_ending(AssetKind kind, Span *name);
// The format that the ending names, or FORMAT_NONE if the first bytes belie it.
AssetFormat asset_format(const char *path, Span start);
// What the ending says that the file is, such as "a PNG picture"; NULL if it is no asset's.
const char *asset_format_claimed(const char *path);
