#include "audio/voices.h"

#include "audio/device.h"

#include <math.h>

#define PITCH_SPREAD 0.05F // nearly a semitone each way
#define FORCE_SPREAD 0.1F
#define PAN_PER_CELL 0.09F
#define WIDEST_PAN 0.7F
#define HALF_LEVEL_CELLS 9.0F

// Uniform in [-1, 1).
static float next_random(Voices *voices) {
    voices->random = voices->random * 1664525U + 1013904223U;
    return (float)voices->random / 2147483648.0F - 1;
}

Delivery voices_delivery(Voices *voices, Point offset) {
    float pan = fmaxf(-WIDEST_PAN, fminf(WIDEST_PAN, (float)offset.x * PAN_PER_CELL));
    float force = 1 + FORCE_SPREAD * next_random(voices);
    float level = force / (1 + hypotf((float)offset.x, (float)offset.y) / HALF_LEVEL_CELLS);
    return (Delivery){1 + PITCH_SPREAD * next_random(voices), level * sqrtf(1 - pan), level * sqrtf(1 + pan)};
}

// SDL2_mixer has no pitch control, so each play gets a copy that is stretched to suit.
static Mix_Chunk copy_at_speed(const Mix_Chunk *source, double speed) {
    const int16_t *from = (const void *)source->abuf;
    int last = (int)(source->alen / DEVICE_FRAME_BYTES) - 1;
    int frames = (int)(last / speed) + 1;
    int16_t *to = memory_alloc(frames, DEVICE_FRAME_BYTES);
    for (int i = 0; i < frames; i++) {
        double position = i * speed;
        int before = int_min((int)position, last);
        int after = int_min(before + 1, last);
        for (int side = 0; side < 2; side++) {
            int first = from[2 * before + side];
            to[2 * i + side] = (int16_t)(first + (position - before) * (from[2 * after + side] - first));
        }
    }
    return (Mix_Chunk){
        .abuf = (Uint8 *)to, .alen = (Uint32)frames * DEVICE_FRAME_BYTES, .volume = MIX_MAX_VOLUME};
}

static void release(Voices *voices, int channel) {
    Voice *voice = &voices->channels[channel];
    if (voice->sound)
        Mix_HaltChannel(channel);
    free(voice->chunk.abuf);
    *voice = (Voice){0};
}

int voices_copies(const Voices *voices, SoundRef sound) {
    int copies = 0;
    for (int i = 0; i < VOICE_COUNT; i++)
        copies += voices->channels[i].sound == sound;
    return copies;
}

// A free channel, or else the one nearest its end: among the sound's own, if it has its full share.
// -1 if the sound has only just started.
static int choose_channel(const Voices *voices, SoundRef sound, uint64_t now) {
    bool crowded = voices_copies(voices, sound) >= VOICE_COPIES;
    int chosen = -1;
    for (int i = 0; i < VOICE_COUNT; i++) {
        const Voice *voice = &voices->channels[i];
        bool copy = voice->sound == sound;
        if (copy && now - voice->start < VOICE_REPEAT_MS)
            return -1;
        if ((copy || !crowded) && (chosen < 0 || voice->end < voices->channels[chosen].end))
            chosen = i;
    }
    return chosen;
}

void voices_play(Voices *voices, SoundRef sound, const Mix_Chunk *samples, Delivery delivery, uint64_t now) {
    Mix_AllocateChannels(VOICE_COUNT);
    for (int i = 0; i < VOICE_COUNT; i++)
        if (now >= voices->channels[i].end && !Mix_Playing(i))
            release(voices, i);
    int channel = choose_channel(voices, sound, now);
    if (channel < 0)
        return;
    release(voices, channel);
    Voice *voice = &voices->channels[channel];
    *voice = (Voice){sound, copy_at_speed(samples, delivery.speed), now};
    voice->end = now + (uint64_t)voice->chunk.alen / DEVICE_FRAME_BYTES * 1000 / DEVICE_RATE;
    float louder = fmaxf(delivery.left, delivery.right);
    Mix_Volume(channel, device_volume(voices->level * louder));
    Mix_SetPanning(channel, (Uint8)(delivery.left / louder * UINT8_MAX),
                   (Uint8)(delivery.right / louder * UINT8_MAX));
    Mix_PlayChannel(channel, &voice->chunk, 0);
}

void voices_stop(Voices *voices) {
    for (int i = 0; i < VOICE_COUNT; i++)
        release(voices, i);
}
