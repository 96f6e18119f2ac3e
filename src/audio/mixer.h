// Adds sound effects to a stereo stream, and keeps the sum from clipping. Not thread-safe.
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum {
    MIXER_RATE = 44100,
    MIXER_VOICES = 16,
    MIXER_COPIES = 3,                   // of one clip at once
    MIXER_REPEAT_GAP = MIXER_RATE / 22, // samples before a clip may start again
    MIXER_CEILING = 29000               // about -1 dBFS
};

// Mono, at MIXER_RATE.
typedef struct {
    int16_t *samples;
    int count;
} Clip;

typedef struct {
    const Clip *clip; // borrowed; NULL while the voice is free
    double position, speed;
    float left, right;
} MixerVoice;

// Zeroed, it is ready and has a volume of 0.
typedef struct {
    MixerVoice voices[MIXER_VOICES];
    float volume;  // of the effects, 0 to 1
    float squeeze; // the share of the level that the limiter is holding back
    uint32_t random;
} Mixer;

// Centred, and exactly as recorded.
void mixer_play(Mixer *mixer, const Clip *clip);
// From `offset` cells away, and a little different in pitch and force each time.
void mixer_play_at(Mixer *mixer, const Clip *clip, Point offset);
// How many voices are playing it.
int mixer_copies(const Mixer *mixer, const Clip *clip);
// `stream` holds `frames` pairs of samples, left first.
void mixer_add(Mixer *mixer, int16_t *stream, int frames);
