#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>

enum {
    SAMPLE_RATE = 44100,
    BUFFER_SAMPLES = 1024,
    CHANNELS = 16,
    REPEAT_MS = 45, // a sound is not started again sooner than this
    FADE_IN_MS = 600,
    PAN_PER_CELL = 18, // these three are out of 255
    FADE_PER_CELL = 12,
    MOST_FADE = 170
};

typedef struct {
    Mix_Chunk *chunk; // NULL until it is first played, and for good if it cannot be decoded
    bool tried;
    uint32_t started;
} Sound;

struct Audio {
    const Content *content;
    bool open;
    Sound *sounds;
    MusicRef piece;
    Mix_Music *music;
    void *music_file; // still compressed; the mixer decodes it as it plays
};

Audio *audio_new(const Content *content) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    audio->content = content;
    return audio;
}

// A stream over the asset, or NULL. The caller frees `*bytes` once the stream is closed.
static SDL_RWops *open_asset(const Audio *audio, AssetKind kind, AssetRef asset, void **bytes) {
    size_t size = 0;
    *bytes = content_read_asset(audio->content, kind, asset, &size);
    return *bytes ? SDL_RWFromConstMem(*bytes, (int)size) : NULL;
}

static void report(const Audio *audio, AssetKind kind, AssetRef asset) {
    fprintf(stderr, "assets/%s/%s: cannot be played: %s\n", kind == ASSET_MUSIC ? "music" : "sounds",
            content_asset_name(audio->content, kind, asset), Mix_GetError());
}

// There is no fade out, because the mixer blocks whoever changes the music during one.
static void stop_music(Audio *audio) {
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    free(audio->music_file);
    audio->music = NULL;
    audio->music_file = NULL;
}

static void start_music(Audio *audio) {
    if (!audio->piece)
        return;
    SDL_RWops *stream = open_asset(audio, ASSET_MUSIC, audio->piece, &audio->music_file);
    audio->music = Mix_LoadMUSType_RW(stream, MUS_OGG, SDL_TRUE);
    if (!audio->music || Mix_FadeInMusic(audio->music, -1, FADE_IN_MS) != 0)
        report(audio, ASSET_MUSIC, audio->piece);
}

void audio_start(Audio *audio) {
    if (audio->open || !audio->content || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    if (Mix_OpenAudio(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    audio->open = true;
    audio->sounds = memory_alloc(content_asset_count(audio->content, ASSET_SOUND) + 1, sizeof(Sound));
    Mix_AllocateChannels(CHANNELS);
    start_music(audio);
}

void audio_free(Audio *audio) {
    if (audio && audio->open) {
        stop_music(audio);
        Mix_HaltChannel(-1);
        for (int i = 1; i <= content_asset_count(audio->content, ASSET_SOUND); i++)
            Mix_FreeChunk(audio->sounds[i].chunk);
        free(audio->sounds);
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
}

static void load_sound(Audio *audio, SoundRef ref) {
    Sound *sound = &audio->sounds[ref];
    void *bytes = NULL;
    sound->chunk = Mix_LoadWAV_RW(open_asset(audio, ASSET_SOUND, ref, &bytes), SDL_TRUE);
    sound->tried = true;
    free(bytes);
    if (!sound->chunk)
        report(audio, ASSET_SOUND, ref);
}

// A silent channel, or failing that the one that has played longest.
static int take_channel(void) {
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
        channel = int_max(0, Mix_GroupOldest(-1));
    Mix_HaltChannel(channel); // now, because halting clears a channel's panning
    return channel;
}

void audio_play(Audio *audio, SoundRef sound, Point offset) {
    if (!audio->open || !sound)
        return;
    Sound *entry = &audio->sounds[sound];
    if (!entry->tried)
        load_sound(audio, sound);
    else if (SDL_GetTicks() - entry->started < REPEAT_MS)
        return;
    if (!entry->chunk)
        return;
    entry->started = SDL_GetTicks();
    int channel = take_channel();
    int pan = int_clamp(offset.x * PAN_PER_CELL, -MOST_FADE, MOST_FADE);
    Mix_SetPanning(channel, (Uint8)(255 - int_max(0, pan)), (Uint8)(255 - int_max(0, -pan)));
    Mix_SetDistance(channel, (Uint8)int_min(MOST_FADE, point_steps(offset, (Point){0}) * FADE_PER_CELL));
    Mix_PlayChannel(channel, entry->chunk, 0);
}

void audio_play_named(Audio *audio, const char *name) {
    if (audio->open)
        audio_play(audio, content_find_asset(audio->content, ASSET_SOUND, name), (Point){0});
}

void audio_music(Audio *audio, MusicRef music) {
    if (music == audio->piece)
        return;
    audio->piece = music;
    if (audio->open) {
        stop_music(audio);
        start_music(audio);
    }
}
