#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

#define LIMITER_RELEASE (1 - 5.0F / DEVICE_RATE) // lets go over a fifth of a second
#define UNHEARD_SQUEEZE 0.0001F

enum { BUFFER_FRAMES = 1024 };

void device_limit(float *squeeze, int16_t *samples, int frames) {
    for (int i = 0; i < frames; i++, samples += 2) {
        int peak = DEVICE_HEADROOM * SDL_max(abs(samples[0]), abs(samples[1]));
        float needed = peak > DEVICE_CEILING ? 1 - DEVICE_CEILING / (float)peak : 0;
        float lingering = *squeeze > UNHEARD_SQUEEZE ? *squeeze * LIMITER_RELEASE : 0;
        *squeeze = SDL_max(needed, lingering);
        for (int side = 0; side < 2; side++)
            samples[side] = (int16_t)((float)(samples[side] * DEVICE_HEADROOM) * (1 - *squeeze));
    }
}

static void limit_mix(void *squeeze, Uint8 *stream, int bytes) {
    device_limit(squeeze, (void *)stream, bytes / DEVICE_FRAME_BYTES);
}

bool device_open(void) {
    static float squeeze;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    if (Mix_OpenAudioDevice(DEVICE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_SetPostMix(limit_mix, &squeeze);
    return true;
}

bool device_open_silent(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or Ctrl+C would become an event that nothing reads
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    bool opened = device_open();
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    return opened;
}

void device_close(void) {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

int device_volume(float level) {
    return (int)ceilf(level * MIX_MAX_VOLUME / DEVICE_HEADROOM);
}
