// Plays effects on SDL2_mixer's channels: which channel each takes, its side, its level and its pitch.
// The device must be open.
#pragma once

#include "audio/recording.h"

enum {
    VOICE_COUNT = 16,
    VOICE_COPIES = 3,    // of one sound at once
    VOICE_REPEAT_MS = 45 // before a sound may start again
};

typedef struct {
    SoundRef sound;  // 0 while the channel is free
    Mix_Chunk chunk; // its own copy of the samples, at its own pitch
    uint64_t start, end;
} Voice;

// Zeroed, it is ready and silent.
typedef struct {
    Voice channels[VOICE_COUNT];
    float level; // of all effects, 0 to 1
    uint32_t random;
} Voices;

// How one play of a sound is heard. 1 is as recorded.
typedef struct {
    float speed, left, right;
} Delivery;

#define DELIVERY_PLAIN ((Delivery){1, 1, 1})

// From `offset` cells away, and a little different in pitch and force each time.
Delivery voices_delivery(Voices *voices, Point offset);
// `samples` need not outlive the call. `now` is in milliseconds.
void voices_play(Voices *voices, SoundRef sound, const Mix_Chunk *samples, Delivery delivery, uint64_t now);
// How many channels hold the sound.
int voices_copies(const Voices *voices, SoundRef sound);
void voices_stop(Voices *voices);
