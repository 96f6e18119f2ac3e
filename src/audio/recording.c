#include "audio/recording.h"

#include "audio/device.h"

#include <stdio.h>

// Decoders and resamplers may differ by this much from the length that a file states.
#define LENGTH_SLACK_SECONDS 0.1

static const struct {
    Mix_MusicType type;
    const char *name;
} DECODERS[] = {[FORMAT_WAV] = {MUS_WAV, "WAV"},
                [FORMAT_VORBIS] = {MUS_OGG, "OGG Vorbis"},
                [FORMAT_OPUS] = {MUS_OPUS, "Opus"},
                [FORMAT_FLAC] = {MUS_FLAC, "FLAC"},
                [FORMAT_MP3] = {MUS_MP3, "MP3"}};

static bool refuse(const char *cause) {
    SDL_SetError("%s", cause);
    return false;
}

static void blame_decoder(const AssetFile *file) {
    char cause[256];
    SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
    SDL_SetError("it is damaged, or a kind of %s that cannot be read (%s)", DECODERS[file->format].name,
                 cause);
}

static SDL_RWops *reader_of(const AssetFile *file) {
    return SDL_RWFromConstMem(file->bytes, (int)file->size);
}

static bool is_fit_length(const AssetFile *file, double seconds) {
    int longest = file->kind == ASSET_MUSIC ? LONGEST_MUSIC_SECONDS : LONGEST_EFFECT_SECONDS;
    if (!(seconds > 0))
        return refuse("it holds no sound that can be read");
    if (seconds > longest)
        SDL_SetError("it lasts %.0f seconds; the most is %d", SDL_ceil(seconds), longest);
    return seconds <= longest;
}

Mix_Music *recording_open_music(const AssetFile *file) {
    if (!file->format) {
        refuse("the file is unreadable, or is not what its name says");
        return NULL;
    }
    Mix_Music *music = Mix_LoadMUSType_RW(reader_of(file), DECODERS[file->format].type, true);
    if (!music)
        blame_decoder(file);
    else if (is_fit_length(file, Mix_MusicDuration(music)))
        return music;
    Mix_FreeMusic(music);
    return NULL;
}

// The next two give the length that a file states, or 0 if it cannot be played.
static double stream_seconds(const AssetFile *file) {
    Mix_Music *music = recording_open_music(file);
    double seconds = music ? Mix_MusicDuration(music) : 0;
    Mix_FreeMusic(music);
    return seconds;
}

// A WAV effect is read by SDL itself, which knows other encodings than the reader of WAV music does.
static double wave_seconds(const AssetFile *file) {
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(reader_of(file), true, &spec, &samples, &size)) {
        blame_decoder(file);
        return 0;
    }
    SDL_FreeWAV(samples);
    double seconds = 8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
    return is_fit_length(file, seconds) ? seconds : 0;
}

static double chunk_seconds(const Mix_Chunk *chunk) {
    return (double)chunk->alen / DEVICE_FRAME_BYTES / DEVICE_RATE;
}

// Mix_LoadWAV_RW cannot be told a type or a limit, so the file is first measured as the type that it names.
static Mix_Chunk *decode(const AssetFile *file, double *stated) {
    *stated =
        file->kind == ASSET_SOUND && file->format == FORMAT_WAV ? wave_seconds(file) : stream_seconds(file);
    if (*stated <= 0)
        return NULL;
    Mix_Chunk *chunk = Mix_LoadWAV_RW(reader_of(file), true);
    if (!chunk)
        blame_decoder(file);
    else if (is_fit_length(file, chunk_seconds(chunk)))
        return chunk;
    Mix_FreeChunk(chunk);
    return NULL;
}

Mix_Chunk *recording_load(const AssetFile *file) {
    double stated = 0;
    return decode(file, &stated);
}

Mix_Chunk *recording_load_sound(const Content *content, SoundRef sound) {
    AssetFile file = content_read_asset(content, ASSET_SOUND, sound);
    Mix_Chunk *samples = recording_load(&file);
    free(file.bytes);
    if (!samples)
        recording_report(content, ASSET_SOUND, sound);
    return samples;
}

// An Ogg file states no length but that of the pages which are there. Its true last page has a flag.
static bool ogg_is_whole(const uint8_t *bytes, size_t size) {
    enum { FLAGS_AT = 5, LAST_PAGE = 4, SEGMENTS_AT = 26, HEAD = 27 };
    bool ended = false;
    size_t at = 0;
    while (at + HEAD <= size && memcmp(bytes + at, "OggS", 4) == 0) {
        const uint8_t *page = bytes + at;
        ended = page[FLAGS_AT] & LAST_PAGE;
        at += HEAD + page[SEGMENTS_AT];
        for (int i = 0; i < page[SEGMENTS_AT] && at <= size; i++)
            at += page[HEAD + i];
    }
    return ended && at <= size;
}

// A WAV that was written to a pipe states a size of about 2 GiB or more, and some writers count its head.
static bool wave_is_whole(const uint8_t *bytes, size_t size) {
    enum { SIZE_AT = 4, UNKNOWN_SIZE = 0x7fff0000 };
    Uint32 stated = 0;
    memcpy(&stated, bytes + SIZE_AT, sizeof stated);
    return SDL_SwapLE32(stated) <= size || SDL_SwapLE32(stated) >= UNKNOWN_SIZE;
}

// The decoders take the end of the bytes for the end of the sound, and say nothing.
static bool is_whole(const AssetFile *file) {
    if (file->format == FORMAT_VORBIS || file->format == FORMAT_OPUS)
        return ogg_is_whole(file->bytes, file->size);
    return file->format != FORMAT_WAV || wave_is_whole(file->bytes, file->size);
}

bool recording_check(const AssetFile *file) {
    double stated = 0;
    Mix_Chunk *chunk = decode(file, &stated);
    if (!chunk)
        return false;
    double heard = chunk_seconds(chunk);
    Mix_FreeChunk(chunk);
    if (is_whole(file) && heard >= stated - LENGTH_SLACK_SECONDS)
        return true;
    SDL_SetError("it is cut short or damaged, and stops after %.1f seconds", heard);
    return false;
}

void recording_report(const Content *content, AssetKind kind, AssetRef asset) {
    fprintf(stderr, "assets/%s/%s: cannot be played: %s\n", kind == ASSET_MUSIC ? "music" : "sounds",
            content_asset_name(content, kind, asset), SDL_GetError());
}
