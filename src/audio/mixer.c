#include "audio/mixer.h"

#include <math.h>

#define PITCH_SPREAD 0.05F // nearly a semitone each way
#define FORCE_SPREAD 0.1F
#define PAN_PER_CELL 0.09F
#define WIDEST_PAN 0.7F
#define HALF_LEVEL_CELLS 9.0F
#define LIMITER_RELEASE (1 - 5.0F / MIXER_RATE) // lets go over a fifth of a second

// Uniform in [-1, 1).
static float next_random(Mixer *mixer) {
    mixer->random = mixer->random * 1664525U + 1013904223U;
    return (float)mixer->random / 2147483648.0F - 1;
}

int mixer_copies(const Mixer *mixer, const Clip *clip) {
    int copies = 0;
    for (int i = 0; i < MIXER_VOICES; i++)
        copies += mixer->voices[i].clip == clip;
    return copies;
}

static double progress(const MixerVoice *voice) {
    return voice->clip ? voice->position / voice->clip->count : 1;
}

// Takes the voice nearest its end: among the clip's own copies, if it has its full share.
static void start(Mixer *mixer, MixerVoice fresh) {
    if (fresh.clip->count < 2)
        return;
    bool crowded = mixer_copies(mixer, fresh.clip) >= MIXER_COPIES;
    MixerVoice *taken = NULL;
    for (MixerVoice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        bool copy = voice->clip == fresh.clip;
        if (copy && voice->position < MIXER_REPEAT_GAP)
            return;
        if ((copy || !crowded) && (!taken || progress(voice) > progress(taken)))
            taken = voice;
    }
    if (taken)
        *taken = fresh;
}

void mixer_play(Mixer *mixer, const Clip *clip) {
    start(mixer, (MixerVoice){.clip = clip, .speed = 1, .left = 1, .right = 1});
}

void mixer_play_at(Mixer *mixer, const Clip *clip, Point offset) {
    float pan = fmaxf(-WIDEST_PAN, fminf(WIDEST_PAN, (float)offset.x * PAN_PER_CELL));
    float force = 1 + FORCE_SPREAD * next_random(mixer);
    float level = force / (1 + hypotf((float)offset.x, (float)offset.y) / HALF_LEVEL_CELLS);
    start(mixer, (MixerVoice){.clip = clip,
                              .speed = 1 + PITCH_SPREAD * next_random(mixer),
                              .left = level * sqrtf(1 - pan),
                              .right = level * sqrtf(1 + pan)});
}

static float next_sample(MixerVoice *voice) {
    int whole = (int)voice->position;
    const int16_t *pair = voice->clip->samples + whole;
    float sample = (float)pair[0] + (float)(voice->position - whole) * (float)(pair[1] - pair[0]);
    voice->position += voice->speed;
    if (voice->position >= voice->clip->count - 1)
        voice->clip = NULL;
    return sample;
}

void mixer_add(Mixer *mixer, int16_t *stream, int frames) {
    const float unheard = 0.001F;
    if (mixer_copies(mixer, NULL) == MIXER_VOICES && mixer->squeeze < unheard) {
        mixer->squeeze = 0;
        return;
    }
    for (int i = 0; i < frames; i++, stream += 2) {
        float left = stream[0];
        float right = stream[1];
        for (MixerVoice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
            if (voice->clip) {
                float sample = mixer->volume * next_sample(voice);
                left += voice->left * sample;
                right += voice->right * sample;
            }
        float peak = fmaxf(MIXER_CEILING, fmaxf(fabsf(left), fabsf(right)));
        mixer->squeeze = fmaxf(mixer->squeeze * LIMITER_RELEASE, 1 - MIXER_CEILING / peak);
        stream[0] = (int16_t)(left * (1 - mixer->squeeze));
        stream[1] = (int16_t)(right * (1 - mixer->squeeze));
    }
}
