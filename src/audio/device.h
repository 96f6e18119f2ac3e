// The sound device, opened through SDL2_mixer, with a limiter on what it plays. There is one to a process.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    DEVICE_RATE = 44100,
    DEVICE_FRAME_BYTES = 2 * sizeof(int16_t), // left, then right
    DEVICE_CEILING = 29000,                   // about -1 dBFS
    // SDL2_mixer clips as it adds, so all is mixed this many times too quietly, and the limiter makes it up.
    DEVICE_HEADROOM = 2
};

// False, with the cause in SDL_GetError, if there is no device.
bool device_open(void);
// For decoding alone: it needs no hardware, and nothing is heard.
bool device_open_silent(void);
void device_close(void);

// SDL2_mixer's volume for a level, where 1 is as recorded. Only a level of 0 is silent.
int device_volume(float level);
// The limiter. `squeeze` is the share of the level that it is holding back, and starts at 0.
void device_limit(float *squeeze, int16_t *samples, int frames);
