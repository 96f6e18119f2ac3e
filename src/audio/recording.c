#include "audio/recording.h"

#include "audio/mixer.h"

#include <SDL.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum { PIECE_BYTES = 4096, LOWEST_RATE = 1000, HIGHEST_RATE = 384000 };

struct Recording {
    void *file;
    SDL_RWops *reader; // of the file; for a WAV, of its samples
    Uint8 *wave;       // those samples; NULL for an OGG
    OggVorbis_File ogg;
    SDL_AudioSpec source;
    SDL_AudioStream *converter;
    int frame_bytes; // as they are given out
    int64_t frames_decoded, frames_given;
    bool loops, ended;
};

static size_t read_file(void *out, size_t size, size_t count, void *reader) {
    return SDL_RWread(reader, out, size, count);
}

static int seek_file(void *reader, ogg_int64_t offset, int whence) {
    return SDL_RWseek(reader, offset, whence) < 0 ? -1 : 0;
}

static long tell_file(void *reader) {
    return (long)SDL_RWtell(reader);
}

static bool open_ogg(Recording *recording) {
    ov_callbacks callbacks = {read_file, seek_file, NULL, tell_file};
    if (ov_open_callbacks(recording->reader, &recording->ogg, NULL, 0, callbacks) != 0) {
        SDL_SetError("it is damaged, or not an OGG Vorbis recording");
        return false;
    }
    const vorbis_info *info = ov_info(&recording->ogg, -1);
    recording->source = (SDL_AudioSpec){(int)info->rate, AUDIO_S16LSB, (Uint8)info->channels};
    return true;
}

static bool open_wave(Recording *recording) {
    Uint32 size = 0;
    bool loaded = SDL_LoadWAV_RW(recording->reader, SDL_TRUE, &recording->source, &recording->wave, &size);
    free(recording->file);
    recording->file = NULL;
    recording->reader = loaded ? SDL_RWFromConstMem(recording->wave, (int)size) : NULL;
    return recording->reader != NULL;
}

Recording *recording_open(const Content *content, AssetKind kind, AssetRef asset, int channels) {
    Recording *recording = memory_alloc(1, sizeof *recording);
    size_t size = 0;
    recording->file = content_read_asset(content, kind, asset, &size);
    recording->loops = kind == ASSET_MUSIC;
    recording->frame_bytes = channels * (int)sizeof(int16_t);
    SDL_SetError("the file is empty or unreadable");
    recording->reader = recording->file && size ? SDL_RWFromConstMem(recording->file, (int)size) : NULL;
    bool is_wave =
        kind == ASSET_SOUND && recording->file && size > 4 && memcmp(recording->file, "RIFF", 4) == 0;
    if (recording->reader && (is_wave ? open_wave(recording) : open_ogg(recording))) {
        SDL_AudioSpec from = recording->source;
        SDL_SetError("it has %d samples a second", from.freq);
        if (from.freq >= LOWEST_RATE && from.freq <= HIGHEST_RATE)
            recording->converter = SDL_NewAudioStream(from.format, from.channels, from.freq, AUDIO_S16SYS,
                                                      (Uint8)channels, MIXER_RATE);
    }
    if (recording->converter)
        return recording;
    recording_close(recording);
    return NULL;
}

void recording_close(Recording *recording) {
    if (!recording)
        return;
    SDL_FreeAudioStream(recording->converter);
    ov_clear(&recording->ogg);
    if (recording->reader)
        SDL_RWclose(recording->reader);
    SDL_FreeWAV(recording->wave);
    free(recording->file);
    free(recording);
}

static int source_frame_bytes(const Recording *recording) {
    return recording->source.channels * SDL_AUDIO_BITSIZE(recording->source.format) / 8;
}

// Returns how many frames it decoded. 0 is the end, as is damage or a change of format.
static int decode(Recording *recording, char piece[PIECE_BYTES]) {
    int frame = source_frame_bytes(recording);
    if (recording->wave)
        return (int)SDL_RWread(recording->reader, piece, (size_t)frame, (size_t)(PIECE_BYTES / frame));
    long bytes = OV_HOLE;
    while (bytes == OV_HOLE)
        bytes = ov_read(&recording->ogg, piece, PIECE_BYTES, false, sizeof(int16_t), true, NULL);
    const vorbis_info *info = ov_info(&recording->ogg, -1);
    bool same = info->rate == recording->source.freq && info->channels == recording->source.channels;
    return bytes > 0 && same ? (int)bytes / frame : 0;
}

// After the end it feeds silence, which pushes out the last frames: SDL_AudioStreamFlush can lose them.
static bool feed_converter(Recording *recording) {
    char piece[PIECE_BYTES];
    int frames = recording->ended ? 0 : decode(recording, piece);
    if (!frames && !recording->ended && recording->loops && ov_raw_seek(&recording->ogg, 0) == 0)
        frames = decode(recording, piece);
    recording->frames_decoded += frames;
    recording->ended = !frames;
    if (recording->ended) {
        memset(piece, recording->source.silence, sizeof piece);
        frames = PIECE_BYTES / source_frame_bytes(recording);
    }
    return SDL_AudioStreamPut(recording->converter, piece, frames * source_frame_bytes(recording)) == 0;
}

int recording_read(Recording *recording, int16_t *out, int frames) {
    while (SDL_AudioStreamAvailable(recording->converter) < frames * recording->frame_bytes)
        if (!feed_converter(recording))
            return 0;
    int64_t left = recording->frames_decoded * MIXER_RATE / recording->source.freq - recording->frames_given;
    if (recording->ended && left < frames)
        frames = left > 0 ? (int)left : 0;
    recording->frames_given += frames;
    SDL_AudioStreamGet(recording->converter, out, frames * recording->frame_bytes);
    return frames;
}
