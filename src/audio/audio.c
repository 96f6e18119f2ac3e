#include "audio/audio.h"

#include "audio/mixer.h"
#include "audio/music.h"

#include <SDL.h>
#include <stdio.h>

#define EFFECTS_HEADROOM 0.65F // so that a busy fight seldom reaches the limiter

enum { BUFFER_FRAMES = 1024, FRAME_BYTES = 2 * sizeof(int16_t), LONGEST_CLIP = 600 * MIXER_RATE };

typedef struct {
    Clip clip; // empty until it is first played
    bool broken;
    uint64_t last_play;
} Sound;

struct Audio {
    const Content *content;
    SDL_AudioDeviceID device; // 0 unless it is open
    int music_percent, effects_percent;
    Mixer mixer; // the device's thread runs these two, so lock the device to touch them
    Music music;
    Sound *sounds;
    uint64_t plays;
    size_t cached_bytes;
    MusicRef wanted, playing;
};

Audio *audio_new(const Content *content) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    *audio = (Audio){.content = content, .music_percent = 100, .effects_percent = 100};
    return audio;
}

static void report(const Audio *audio, AssetKind kind, AssetRef asset) {
    fprintf(stderr, "assets/%s/%s: cannot be played: %s\n", kind == ASSET_MUSIC ? "music" : "sounds",
            content_asset_name(audio->content, kind, asset), SDL_GetError());
}

static void play_music(Audio *audio, MusicRef piece) {
    Recording *fresh = piece ? recording_open(audio->content, ASSET_MUSIC, piece, 2) : NULL;
    Recording *old = audio->music.recording;
    if (piece && !fresh)
        report(audio, ASSET_MUSIC, piece);
    audio->playing = piece;
    SDL_LockAudioDevice(audio->device);
    audio->music = (Music){fresh, audio->music.volume};
    SDL_UnlockAudioDevice(audio->device);
    recording_close(old);
}

bool audio_music(Audio *audio, MusicRef music) {
    audio->wanted = music;
    if (!audio->device || (music == audio->playing && !audio->music.leaving))
        return false;
    SDL_LockAudioDevice(audio->device);
    audio->music.leaving = true;
    bool audible = audio->music.recording && audio->music.presence > 0;
    SDL_UnlockAudioDevice(audio->device);
    if (!audible)
        play_music(audio, music);
    return audible;
}

// Squared, so that each step of a slider sounds about as large as the last.
static float level_of(int percent) {
    return (float)(percent * percent) / (100 * 100);
}

void audio_set_volumes(Audio *audio, int music, int effects) {
    audio->music_percent = int_clamp(music, 0, 100);
    audio->effects_percent = int_clamp(effects, 0, 100);
    if (!audio->device)
        return;
    SDL_LockAudioDevice(audio->device);
    audio->music.volume = level_of(audio->music_percent);
    audio->mixer.volume = EFFECTS_HEADROOM * level_of(audio->effects_percent);
    SDL_UnlockAudioDevice(audio->device);
}

static void fill_buffer(void *context, Uint8 *stream, int bytes) {
    Audio *audio = context;
    music_fill(&audio->music, (void *)stream, bytes / FRAME_BYTES);
    mixer_add(&audio->mixer, (void *)stream, bytes / FRAME_BYTES);
}

void audio_start(Audio *audio) {
    if (audio->device || !audio->content || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    SDL_AudioSpec format = {
        MIXER_RATE, AUDIO_S16SYS, 2, .samples = BUFFER_FRAMES, .callback = fill_buffer, .userdata = audio};
    audio->device = SDL_OpenAudioDevice(NULL, false, &format, NULL, 0);
    if (!audio->device) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    audio->sounds = memory_alloc(content_asset_count(audio->content, ASSET_SOUND) + 1, sizeof(Sound));
    audio_set_volumes(audio, audio->music_percent, audio->effects_percent);
    play_music(audio, audio->wanted);
    SDL_PauseAudioDevice(audio->device, false);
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
    if (audio->device) {
        SDL_LockAudioDevice(audio->device);
        audio->mixer = (Mixer){.volume = audio->mixer.volume};
        SDL_UnlockAudioDevice(audio->device);
        free_sounds(audio);
        audio->sounds = memory_alloc(content_asset_count(content, ASSET_SOUND) + 1, sizeof(Sound));
        if (!audio->playing)
            play_music(audio, 0);
    }
    audio->content = content;
}

void audio_free(Audio *audio) {
    if (audio && audio->device) {
        SDL_CloseAudioDevice(audio->device);
        recording_close(audio->music.recording);
        free_sounds(audio);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
}

static Clip read_clip(Recording *recording) {
    VEC(int16_t) samples = {0};
    for (int got = BUFFER_FRAMES; got == BUFFER_FRAMES && samples.count < LONGEST_CLIP;
         samples.count += got) {
        VEC_RESERVE(samples, samples.count + BUFFER_FRAMES);
        got = recording_read(recording, samples.items + samples.count, BUFFER_FRAMES);
    }
    Clip clip = {memory_alloc(samples.count + 1, sizeof *clip.samples), samples.count};
    memcpy(clip.samples, samples.items, (size_t)clip.count * sizeof *clip.samples);
    VEC_FREE(samples);
    return clip;
}

static size_t clip_bytes(Clip clip) {
    return (size_t)clip.count * sizeof *clip.samples;
}

// The loaded sound that has been silent longest, or NULL when all are playing.
static Sound *stalest_sound(Audio *audio) {
    Sound *stalest = NULL;
    SDL_LockAudioDevice(audio->device);
    for (int i = 1; i <= content_asset_count(audio->content, ASSET_SOUND); i++) {
        Sound *sound = &audio->sounds[i];
        if (sound->clip.samples && !mixer_copies(&audio->mixer, &sound->clip) &&
            (!stalest || sound->last_play < stalest->last_play))
            stalest = sound;
    }
    SDL_UnlockAudioDevice(audio->device);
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
    Recording *recording = recording_open(audio->content, ASSET_SOUND, ref, 1);
    audio->sounds[ref].broken = !recording;
    if (recording)
        cache(audio, &audio->sounds[ref], read_clip(recording));
    else
        report(audio, ASSET_SOUND, ref);
    recording_close(recording);
}

// Without an `offset` it belongs to the interface.
static void play(Audio *audio, SoundRef ref, const Point *offset) {
    if (!audio->device || !ref || audio->effects_percent == 0)
        return;
    Sound *sound = &audio->sounds[ref];
    if (!sound->clip.samples && !sound->broken)
        load_sound(audio, ref);
    sound->last_play = ++audio->plays;
    SDL_LockAudioDevice(audio->device);
    if (offset)
        mixer_play_at(&audio->mixer, &sound->clip, *offset);
    else
        mixer_play(&audio->mixer, &sound->clip);
    SDL_UnlockAudioDevice(audio->device);
}

void audio_play(Audio *audio, SoundRef sound, Point offset) {
    play(audio, sound, &offset);
}

void audio_play_named(Audio *audio, const char *name) {
    if (audio->device)
        play(audio, content_find_asset(audio->content, ASSET_SOUND, name), NULL);
}

size_t audio_cached_bytes(const Audio *audio) {
    return audio->cached_bytes;
}
