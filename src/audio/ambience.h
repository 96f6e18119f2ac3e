// The sound of a place: swells of one short loop, with rests between. In each swell the two ears start from
// different places in the loop and go at different speeds, so that it is wide and is never heard twice alike.
#pragma once

#include "audio/loop.h"
#include "base/rng.h"

enum { SHORTEST_SWELL_SECONDS = 12, LONGEST_SWELL_SECONDS = 24 };
enum { SHORTEST_REST_SECONDS = 6, LONGEST_REST_SECONDS = 16 };

// Zeroed is silence.
typedef struct {
    Loop loop;
    Rng rng;
    double positions[2], speeds[2]; // left, then right
    int swell_frames, rest_frames;  // still to come, in that order
    SoundRef begun;                 // the loop that those were chosen for
    float level;
    float volume;
    bool leaving; // falls silent quickly, to make way for another
} Ambience;

// Adds it to stereo frames.
void ambience_mix(Ambience *ambience, int16_t *mix, int frames);
