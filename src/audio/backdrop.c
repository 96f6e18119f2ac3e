#include "audio/backdrop.h"

#include "audio/device.h"
#include "audio/recording.h"

static void mix_backdrop(int channel, void *stream, int bytes, void *context) {
    (void)channel;
    Backdrop *backdrop = context;
    // Music cannot start within a buffer, so the first buffer that finds it playing holds its first frame.
    bool playing = Mix_PlayingMusic();
    SDL_LockMutex(backdrop->lock);
    if (playing)
        danger_mix(&backdrop->danger, stream, bytes / DEVICE_FRAME_BYTES);
    else
        backdrop->danger.level = 0;
    ambience_mix(&backdrop->ambience, stream, bytes / DEVICE_FRAME_BYTES);
    SDL_UnlockMutex(backdrop->lock);
}

void backdrop_open(Backdrop *backdrop) {
    *backdrop = (Backdrop){.lock = SDL_CreateMutex()};
    Mix_RegisterEffect(MIX_CHANNEL_POST, mix_backdrop, NULL, backdrop);
}

void backdrop_close(Backdrop *backdrop) {
    Mix_UnregisterEffect(MIX_CHANNEL_POST, mix_backdrop);
    backdrop_drop_loops(backdrop);
    SDL_DestroyMutex(backdrop->lock);
    *backdrop = (Backdrop){0};
}

void backdrop_set_volumes(Backdrop *backdrop, float danger, float ambience) {
    SDL_LockMutex(backdrop->lock);
    backdrop->danger.volume = danger;
    backdrop->ambience.volume = ambience;
    SDL_UnlockMutex(backdrop->lock);
}

void backdrop_set_piece(Backdrop *backdrop, int frames) {
    SDL_LockMutex(backdrop->lock);
    Danger *danger = &backdrop->danger;
    free(danger->loop.samples);
    *danger = (Danger){.piece_frames = frames, .volume = danger->volume};
    SDL_UnlockMutex(backdrop->lock);
}

void backdrop_piece_leaves(Backdrop *backdrop) {
    SDL_LockMutex(backdrop->lock);
    backdrop->danger.leaving = true;
    SDL_UnlockMutex(backdrop->lock);
}

// What the danger layer and the ambience have in common.
typedef struct {
    Loop *loop;
    float *level;
    bool *leaving;
} Strand;

static void put_loop(Backdrop *backdrop, Strand strand, Loop loop) {
    SDL_LockMutex(backdrop->lock);
    free(strand.loop->samples);
    *strand.loop = loop;
    *strand.level = 0;
    *strand.leaving = false;
    SDL_UnlockMutex(backdrop->lock);
}

static bool change(Backdrop *backdrop, Strand strand, const Content *content, SoundRef sound) {
    SDL_LockMutex(backdrop->lock);
    bool differs = *strand.leaving |= strand.loop->sound != sound;
    bool heard = *strand.level > 0;
    SDL_UnlockMutex(backdrop->lock);
    if (differs && !heard) {
        put_loop(backdrop, strand, (Loop){0}); // first, so that the two are never in memory together
        put_loop(backdrop, strand, loop_load(content, sound));
    }
    return differs && heard;
}

static Strand danger_strand(Danger *danger) {
    return (Strand){&danger->loop, &danger->level, &danger->leaving};
}

static Strand ambience_strand(Ambience *ambience) {
    return (Strand){&ambience->loop, &ambience->level, &ambience->leaving};
}

bool backdrop_set_danger(Backdrop *backdrop, const Content *content, SoundRef sound, float strength) {
    Danger *danger = &backdrop->danger;
    SDL_LockMutex(backdrop->lock);
    danger->wanted = strength;
    SDL_UnlockMutex(backdrop->lock);
    SoundRef before = danger->loop.sound;
    bool fading = change(backdrop, danger_strand(danger), content, sound);
    if (danger->loop.sound != before && danger->loop.frames && danger->piece_frames && !danger_fits(danger)) {
        SDL_SetError("its %.3f seconds do not go a whole number of times into the music's %.3f",
                     (double)danger->loop.frames / DEVICE_RATE, (double)danger->piece_frames / DEVICE_RATE);
        recording_report(content, ASSET_SOUND, sound);
    }
    return fading;
}

bool backdrop_set_ambience(Backdrop *backdrop, const Content *content, SoundRef sound) {
    return change(backdrop, ambience_strand(&backdrop->ambience), content, sound);
}

void backdrop_drop_loops(Backdrop *backdrop) {
    put_loop(backdrop, danger_strand(&backdrop->danger), (Loop){0});
    put_loop(backdrop, ambience_strand(&backdrop->ambience), (Loop){0});
}
