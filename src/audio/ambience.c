#include "audio/ambience.h"

#include "audio/device.h"

#define FADE_SECONDS 3.0F
#define LEAVE_SECONDS 0.4F

enum { SPEED_SPREAD = 120 }; // thousandths

static int frames_between(Ambience *ambience, int least_seconds, int most_seconds) {
    return rng_between(&ambience->rng, least_seconds * DEVICE_RATE, most_seconds * DEVICE_RATE);
}

static void begin_swell(Ambience *ambience) {
    ambience->swell_frames = frames_between(ambience, SHORTEST_SWELL_SECONDS, LONGEST_SWELL_SECONDS);
    ambience->rest_frames = (int)(FADE_SECONDS * DEVICE_RATE) +
                            frames_between(ambience, SHORTEST_REST_SECONDS, LONGEST_REST_SECONDS);
    for (int side = 0; side < 2; side++) {
        ambience->positions[side] = rng_below(&ambience->rng, ambience->loop.frames);
        ambience->speeds[side] = 1 + rng_between(&ambience->rng, -SPEED_SPREAD, SPEED_SPREAD) / 1000.0;
    }
}

static float next_level(Ambience *ambience) {
    if (ambience->leaving)
        return loop_fade(ambience->level, 0, LEAVE_SECONDS);
    if (!ambience->rest_frames)
        begin_swell(ambience);
    bool swelling = ambience->swell_frames > 0;
    --*(swelling ? &ambience->swell_frames : &ambience->rest_frames);
    return loop_fade(ambience->level, swelling ? 1 : 0, FADE_SECONDS);
}

static float next_sample(Ambience *ambience, int side) {
    const Loop *loop = &ambience->loop;
    double *position = &ambience->positions[side];
    *position += ambience->speeds[side];
    while (*position >= loop->frames)
        *position -= loop->frames;
    int whole = (int)*position;
    float before = loop->samples[whole];
    float after = loop->samples[whole + 1 < loop->frames ? whole + 1 : 0];
    return before + (float)(*position - whole) * (after - before);
}

void ambience_mix(Ambience *ambience, int16_t *mix, int frames) {
    if (ambience->begun != ambience->loop.sound) // a new place is heard at once, even in a rest
        ambience->rest_frames = 0;
    ambience->begun = ambience->loop.sound;
    for (int i = 0; i < frames && ambience->loop.frames; i++, mix += 2) {
        ambience->level = next_level(ambience);
        for (int side = 0; side < 2 && ambience->level > 0; side++)
            loop_add(mix + side, next_sample(ambience, side) * ambience->level * ambience->volume);
    }
}
