#include "audio/audio.h"

#include "audio/device.h"
#include "audio/music.h"
#include "audio/voices.h"

#define EFFECTS_LEVEL 0.65F // so that a busy fight seldom reaches the limiter

// SDL has no event for a sound server's return, so it is tried, at intervals that double.
enum { FIRST_RETRY_MS = 1000, SLOWEST_RETRY_MS = 8000 };

typedef struct {
    Mix_Chunk *samples; // NULL until it is first played
    bool broken;
    uint64_t last_play;
} Sound;

// A spell without a device.
typedef struct {
    uint32_t last_try, interval;
    bool told;
} Outage;

struct Audio {
    const Content *content;
    bool started, open;
    bool listed; // SDL listed some device when ours was opened
    Outage outage;
    int music_percent, effects_percent;
    Voices voices;
    Music music;
    Backdrop backdrop;
    MusicRef wanted;
    int transpose; // of tuned effects, in semitones
    Sound *sounds; // by SoundRef
    uint64_t plays;
    size_t cached_bytes;
};

static Sound *new_sounds(const Content *content) {
    return memory_alloc(content_asset_count(content, ASSET_SOUND) + 1, sizeof(Sound));
}

Audio *audio_new(const Content *content) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    *audio = (Audio){
        .content = content, .music_percent = 100, .effects_percent = 100, .sounds = new_sounds(content)};
    return audio;
}

bool audio_music(Audio *audio, MusicRef music) {
    audio->wanted = music;
    return audio->open && music_change(&audio->music, &audio->backdrop, audio->content, music);
}

bool audio_follow(Audio *audio, Soundscape scape) {
    audio->transpose = scape.transpose;
    bool fading = audio_music(audio, scape.music);
    if (!audio->open)
        return false;
    // A loop that is turned down to nothing is not kept in memory.
    if (!fading)
        fading =
            backdrop_set_danger(&audio->backdrop, audio->content, audio->music_percent ? scape.danger : 0,
                                (float)scape.danger_percent / 100);
    return backdrop_set_ambience(&audio->backdrop, audio->content,
                                 audio->effects_percent ? scape.ambience : 0) ||
           fading;
}

// Squared, so that each step of a slider sounds about as large as the last.
static float level_of(int percent) {
    return (float)(percent * percent) / (100 * 100);
}

void audio_set_volumes(Audio *audio, int music, int effects) {
    audio->music_percent = int_clamp(music, 0, 100);
    audio->effects_percent = int_clamp(effects, 0, 100);
    audio->voices.level = EFFECTS_LEVEL * level_of(audio->effects_percent);
    if (!audio->open)
        return;
    Mix_VolumeMusic(device_volume(level_of(audio->music_percent)));
    backdrop_set_volumes(&audio->backdrop, level_of(audio->music_percent), level_of(audio->effects_percent));
}

static void open_device(Audio *audio) {
    audio->open = device_open();
    if (!audio->open)
        return;
    // While a sound server restarts, SDL would otherwise take the hardware from under it.
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver(), SDL_HINT_DEFAULT);
    audio->outage = (Outage){0};
    backdrop_open(&audio->backdrop);
    audio->listed = SDL_GetNumAudioDevices(false) > 0;
    audio_set_volumes(audio, audio->music_percent, audio->effects_percent);
    audio_music(audio, audio->wanted);
}

void audio_start(Audio *audio) {
    if (!audio->started)
        open_device(audio);
    audio->started = true;
}

static void unload(Audio *audio, Sound *sound) {
    audio->cached_bytes -= sound->samples ? sound->samples->alen : 0;
    Mix_FreeChunk(sound->samples);
    *sound = (Sound){0};
}

static void drop_effects(Audio *audio) {
    voices_stop(&audio->voices);
    for (int i = 1; i <= content_asset_count(audio->content, ASSET_SOUND); i++)
        unload(audio, &audio->sounds[i]);
}

void audio_device_lost(Audio *audio) {
    if (!audio->open)
        return;
    drop_effects(audio);
    music_stop(&audio->music);
    backdrop_close(&audio->backdrop);
    device_close();
    audio->open = false;
}

// sdl2-compat never reports our own device as lost. It moves the sound to another for as long as it lists
// one.
static bool has_none_left(const Audio *audio) {
    return audio->listed && SDL_GetNumAudioDevices(false) == 0;
}

int audio_wait(const Audio *audio, uint32_t now) {
    if (!audio->started || audio->open)
        return audio->open && has_none_left(audio) ? 0 : -1;
    uint32_t since = now - audio->outage.last_try;
    return since >= audio->outage.interval ? 0 : (int)(audio->outage.interval - since);
}

bool audio_reconnect(Audio *audio, uint32_t now) {
    if (audio_wait(audio, now) != 0)
        return false;
    audio_device_lost(audio);
    Outage *outage = &audio->outage;
    outage->last_try = now;
    outage->interval = (uint32_t)int_clamp(2 * (int)outage->interval, FIRST_RETRY_MS, SLOWEST_RETRY_MS);
    open_device(audio);
    bool tell = !audio->open && !outage->told && (audio->music_percent || audio->effects_percent);
    outage->told |= tell;
    return tell;
}

void audio_set_content(Audio *audio, const Content *content) {
    const char *piece = content_asset_name(audio->content, ASSET_MUSIC, audio->music.piece);
    audio->wanted = audio->music.piece = content_find_asset(content, ASSET_MUSIC, piece);
    // A piece that could not be played is tried afresh, since the change may have mended it.
    if (audio->open && (!audio->wanted || !Mix_PlayingMusic()))
        music_stop(&audio->music);
    if (audio->open)
        backdrop_drop_loops(&audio->backdrop);
    drop_effects(audio);
    free(audio->sounds);
    audio->sounds = new_sounds(content);
    audio->content = content;
}

void audio_free(Audio *audio) {
    if (!audio)
        return;
    audio_device_lost(audio);
    free(audio->sounds);
    free(audio);
}

// The loaded sound that was played longest ago, or NULL if there is none.
static Sound *stalest_sound(Audio *audio) {
    Sound *stalest = NULL;
    for (int i = 1; i <= content_asset_count(audio->content, ASSET_SOUND); i++) {
        Sound *sound = &audio->sounds[i];
        if (sound->samples && (!stalest || sound->last_play < stalest->last_play))
            stalest = sound;
    }
    return stalest;
}

static void load_sound(Audio *audio, SoundRef ref) {
    Mix_Chunk *samples = recording_load_sound(audio->content, ref);
    audio->cached_bytes += samples ? samples->alen : 0;
    for (Sound *stale; audio->cached_bytes > AUDIO_CACHE_BYTES && (stale = stalest_sound(audio));)
        unload(audio, stale);
    audio->sounds[ref] = (Sound){samples, .broken = !samples};
}

static void play(Audio *audio, SoundRef ref, Delivery delivery) {
    if (!audio->open || !ref || audio->effects_percent == 0)
        return;
    Sound *sound = &audio->sounds[ref];
    if (!sound->samples && !sound->broken)
        load_sound(audio, ref);
    sound->last_play = ++audio->plays;
    if (sound->samples)
        voices_play(&audio->voices, ref, sound->samples, delivery, SDL_GetTicks64());
}

static bool is_tuned(const Audio *audio, SoundRef sound) {
    EACH (const SoundRef, tuned, content_rules(audio->content)->tuned_sounds)
        if (*tuned == sound)
            return true;
    return false;
}

void audio_play(Audio *audio, SoundRef sound, Point offset) {
    Delivery in_key = {SDL_powf(2, (float)audio->transpose / 12), 1, 1};
    play(audio, sound, is_tuned(audio, sound) ? in_key : voices_delivery(&audio->voices, offset));
}

void audio_play_named(Audio *audio, const char *name) {
    play(audio, content_find_asset(audio->content, ASSET_SOUND, name), DELIVERY_PLAIN);
}

size_t audio_cached_bytes(const Audio *audio) {
    return audio->cached_bytes;
}
