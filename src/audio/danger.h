// The layer of music that rises while the hero is hunted. SDL2_mixer streams only one piece, so the layer is
// a few bars that repeat, and it keeps in step by counting the frames that the piece has played.
#pragma once

#include "audio/loop.h"

// Zeroed is silence.
typedef struct {
    Loop loop;
    int piece_frames; // 0 if there is no piece
    int position;     // in the piece
    float wanted;     // 0 to 1
    float held;       // the most that was wanted lately
    int hold_frames;  // until `held` gives way
    float level;
    float volume;
    bool leaving; // falls silent quickly, to make way for another
} Danger;

// Whether the loop goes into the piece a whole number of times. If not it could not keep time, and is silent.
bool danger_fits(const Danger *danger);
// Adds the layer to stereo frames of the piece, and counts them.
void danger_mix(Danger *danger, int16_t *mix, int frames);
