#include "audio/audio.h"

#include "audio/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>

#define EFFECTS_HEADROOM 0.65F // so that a busy fight seldom reaches the limiter

enum { BUFFER_FRAMES = 1024, FRAME_BYTES = 2 * sizeof(int16_t), FADE_IN_MS = 300, FADE_OUT_MS = 500 };

typedef struct {
    Clip clip; // empty until it is first played
    bool broken;
    uint64_t last_play;
} Sound;

struct Audio {
    const Content *content;
    bool open;
    int music_percent, effects_percent;
    SDL_mutex *lock; // guards `mixer`, which the device's thread runs
    Mixer mixer;
    Sound *sounds;
    uint64_t plays;
    size_t cached_bytes;
    MusicRef wanted, playing;
    bool leaving; // `playing` is fading out
    Mix_Music *music;
    void *music_file; // still compressed; SDL decodes it as it plays
};

Audio *audio_new(const Content *content) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    *audio = (Audio){.content = content, .music_percent = 100, .effects_percent = 100};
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

// Halting comes first, because freeing a piece waits for its fade to end.
static void stop_music(Audio *audio) {
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    free(audio->music_file);
    audio->music = NULL;
    audio->music_file = NULL;
}

static void start_music(Audio *audio) {
    audio->playing = audio->wanted;
    if (!audio->playing)
        return;
    SDL_RWops *stream = open_asset(audio, ASSET_MUSIC, audio->playing, &audio->music_file);
    audio->music = Mix_LoadMUSType_RW(stream, MUS_OGG, SDL_TRUE);
    if (!audio->music || Mix_FadeInMusic(audio->music, -1, FADE_IN_MS) != 0)
        report(audio, ASSET_MUSIC, audio->playing);
}

bool audio_music(Audio *audio, MusicRef music) {
    audio->wanted = music;
    if (!audio->open)
        return false;
    if (music != audio->playing && !audio->leaving) {
        audio->leaving = true;
        Mix_FadeOutMusic(FADE_OUT_MS);
    }
    if (audio->leaving && !Mix_PlayingMusic()) {
        audio->leaving = false;
        stop_music(audio);
        start_music(audio);
    }
    return audio->leaving;
}

// Squared, so that each step of a slider sounds about as large as the last.
static float level_of(int percent) {
    return (float)(percent * percent) / (100 * 100);
}

void audio_set_volumes(Audio *audio, int music, int effects) {
    audio->music_percent = int_clamp(music, 0, 100);
    audio->effects_percent = int_clamp(effects, 0, 100);
    if (!audio->open)
        return;
    Mix_VolumeMusic((int)SDL_ceilf(MIX_MAX_VOLUME * level_of(audio->music_percent)));
    SDL_LockMutex(audio->lock);
    audio->mixer.volume = EFFECTS_HEADROOM * level_of(audio->effects_percent);
    SDL_UnlockMutex(audio->lock);
}

// Effects have a mixer of their own because SDL's can neither change a pitch nor limit a sum.
static void add_effects(void *context, Uint8 *stream, int bytes) {
    Audio *audio = context;
    SDL_LockMutex(audio->lock);
    mixer_add(&audio->mixer, (void *)stream, bytes / FRAME_BYTES);
    SDL_UnlockMutex(audio->lock);
}

void audio_start(Audio *audio) {
    if (audio->open || !audio->content || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    audio->lock = SDL_CreateMutex();
    if (!audio->lock || Mix_OpenAudioDevice(MIXER_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_DestroyMutex(audio->lock);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    audio->open = true;
    audio->sounds = memory_alloc(content_asset_count(audio->content, ASSET_SOUND) + 1, sizeof(Sound));
    Mix_SetPostMix(add_effects, audio);
    audio_set_volumes(audio, audio->music_percent, audio->effects_percent);
    start_music(audio);
}

static void free_sounds(Audio *audio) {
    for (int i = 1; i <= content_asset_count(audio->content, ASSET_SOUND); i++)
        free(audio->sounds[i].clip.samples);
    free(audio->sounds);
    audio->cached_bytes = 0;
}

void audio_set_content(Audio *audio, const Content *content) {
    const char *piece = content_asset_name(audio->content, ASSET_MUSIC, audio->playing);
    audio->wanted = audio->playing = content_find_asset(content, ASSET_MUSIC, piece);
    if (audio->open) {
        SDL_LockMutex(audio->lock);
        audio->mixer = (Mixer){.volume = audio->mixer.volume};
        SDL_UnlockMutex(audio->lock);
        free_sounds(audio);
        audio->sounds = memory_alloc(content_asset_count(content, ASSET_SOUND) + 1, sizeof(Sound));
        if (!audio->playing)
            stop_music(audio);
    }
    audio->content = content;
}

void audio_free(Audio *audio) {
    if (audio && audio->open) {
        stop_music(audio);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        free_sounds(audio);
        SDL_DestroyMutex(audio->lock);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
}

static Clip mono_clip(const Mix_Chunk *chunk) {
    Clip clip = {.count = (int)(chunk->alen / FRAME_BYTES)};
    clip.samples = memory_alloc(clip.count + 1, sizeof *clip.samples);
    const int16_t *frame = (void *)chunk->abuf;
    for (int i = 0; i < clip.count; i++, frame += 2)
        clip.samples[i] = (int16_t)((frame[0] + frame[1]) / 2);
    return clip;
}

static size_t clip_bytes(Clip clip) {
    return (size_t)clip.count * sizeof *clip.samples;
}

// The loaded sound that has been silent longest, or NULL when all are playing.
static Sound *stalest_sound(Audio *audio) {
    Sound *stalest = NULL;
    SDL_LockMutex(audio->lock);
    for (int i = 1; i <= content_asset_count(audio->content, ASSET_SOUND); i++) {
        Sound *sound = &audio->sounds[i];
        if (sound->clip.samples && !mixer_copies(&audio->mixer, &sound->clip) &&
            (!stalest || sound->last_play < stalest->last_play))
            stalest = sound;
    }
    SDL_UnlockMutex(audio->lock);
    return stalest;
}

static void cache(Audio *audio, Sound *sound, Clip clip) {
    audio->cached_bytes += clip_bytes(clip);
    while (audio->cached_bytes > AUDIO_CACHE_BYTES) {
        Sound *stale = stalest_sound(audio);
        if (!stale)
            break;
        audio->cached_bytes -= clip_bytes(stale->clip);
        free(stale->clip.samples);
        stale->clip = (Clip){0};
    }
    sound->clip = clip;
}

static void load_sound(Audio *audio, SoundRef ref) {
    void *bytes = NULL;
    Mix_Chunk *chunk = Mix_LoadWAV_RW(open_asset(audio, ASSET_SOUND, ref, &bytes), SDL_TRUE);
    free(bytes);
    audio->sounds[ref].broken = !chunk;
    if (chunk)
        cache(audio, &audio->sounds[ref], mono_clip(chunk));
    else
        report(audio, ASSET_SOUND, ref);
    Mix_FreeChunk(chunk);
}

// Without an `offset` it belongs to the interface.
static void play(Audio *audio, SoundRef ref, const Point *offset) {
    if (!audio->open || !ref || audio->effects_percent == 0)
        return;
    Sound *sound = &audio->sounds[ref];
    if (!sound->clip.samples && !sound->broken)
        load_sound(audio, ref);
    sound->last_play = ++audio->plays;
    SDL_LockMutex(audio->lock);
    if (offset)
        mixer_play_at(&audio->mixer, &sound->clip, *offset);
    else
        mixer_play(&audio->mixer, &sound->clip);
    SDL_UnlockMutex(audio->lock);
}

void audio_play(Audio *audio, SoundRef sound, Point offset) {
    play(audio, sound, &offset);
}

void audio_play_named(Audio *audio, const char *name) {
    if (audio->open)
        play(audio, content_find_asset(audio->content, ASSET_SOUND, name), NULL);
}

size_t audio_cached_bytes(const Audio *audio) {
    return audio->cached_bytes;
}
