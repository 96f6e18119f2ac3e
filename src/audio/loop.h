// A short recording that repeats under the music. It is kept in mono, which halves the memory that it holds.
#pragma once

#include "audio/device.h"
#include "content/content.h"

#include <stdint.h>

// Zeroed is none.
typedef struct {
    int16_t *samples; // which its owner frees; NULL if it cannot be played
    int frames;
    SoundRef sound;
} Loop;

// The device must be open. A failure is reported on standard error.
Loop loop_load(const Content *content, SoundRef sound);

// Moves a level towards `target`, at a pace that would cross from 0 to 1 in `seconds`. One call is one frame.
static inline float loop_fade(float level, float target, float seconds) {
    float step = 1 / (seconds * DEVICE_RATE);
    if (target > level + step)
        return level + step;
    return target < level - step ? level - step : target;
}

// Adds to one sample of the device's mix, where `sample` is as loud as it should be heard.
static inline void loop_add(int16_t *mix, float sample) {
    *mix = (int16_t)int_clamp(*mix + (int)(sample / DEVICE_HEADROOM), INT16_MIN, INT16_MAX);
}
