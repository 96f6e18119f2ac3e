#include "audio/danger.h"

#include "audio/device.h"

#include <stdlib.h>

#define RISE_SECONDS 1.0F
#define FALL_SECONDS 4.0F
#define LEAVE_SECONDS 0.4F

enum {
    HOLD_FRAMES = 3 * DEVICE_RATE,   // so that a foe who steps behind a pillar does not stop the drums
    SLACK_FRAMES = DEVICE_RATE / 100 // by which the layer may have drifted when the piece ends
};

bool danger_fits(const Danger *danger) {
    int length = danger->loop.frames;
    if (!length || !danger->piece_frames)
        return false;
    int times = (danger->piece_frames + length / 2) / length;
    return times > 0 && abs(times * length - danger->piece_frames) <= SLACK_FRAMES;
}

static float next_level(Danger *danger) {
    if (danger->leaving) {
        danger->held = 0;
        return loop_fade(danger->level, 0, LEAVE_SECONDS);
    }
    if (danger->wanted >= danger->held || --danger->hold_frames <= 0) {
        danger->held = danger->wanted;
        danger->hold_frames = HOLD_FRAMES;
    }
    return loop_fade(danger->level, danger->held, danger->held > danger->level ? RISE_SECONDS : FALL_SECONDS);
}

void danger_mix(Danger *danger, int16_t *mix, int frames) {
    bool fits = danger_fits(danger);
    for (int i = 0; i < frames && danger->piece_frames; i++, mix += 2) {
        danger->level = fits ? next_level(danger) : 0;
        if (danger->level > 0) {
            float sample = danger->loop.samples[danger->position % danger->loop.frames];
            for (int side = 0; side < 2; side++)
                loop_add(mix + side, sample * danger->level * danger->volume);
        }
        if (++danger->position == danger->piece_frames)
            danger->position = 0;
    }
}
