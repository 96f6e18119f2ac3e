// One looping piece of music, which fades in and out. Not thread-safe.
#pragma once

#include "audio/recording.h"

enum { MUSIC_FADE_IN_MS = 300, MUSIC_FADE_OUT_MS = 500 };

// Zeroed is silence.
typedef struct {
    Recording *recording; // borrowed, and stereo; NULL for none
    float volume;         // 0 to 1
    float presence;       // how far it has faded in, likewise
    bool leaving;
} Music;

// Overwrites `frames` pairs of samples.
void music_fill(Music *music, int16_t *stream, int frames);
