#include "support/listening.h"

#include "base/platform/files.h"

#include <SDL.h>

void await(bool (*condition)(void *), void *context, bool wanted) {
    for (int waits = 0; condition(context) != wanted; waits++) {
        assert_in_range(waits, 0, 6000);
        SDL_Delay(5);
    }
}

bool is_sounding(void *path) {
    enum { TAIL = 1024 };
    size_t size = files_size(path);
    char *bytes = size < TAIL ? NULL : files_read_from(path, size - TAIL, 1 << 24, &size);
    bool sounding = bytes && memcmp(bytes, (char[TAIL]){0}, TAIL) != 0;
    free(bytes);
    return sounding;
}

ScratchPath record_into(const ScratchPath *folder, const char *name) {
    ScratchPath mix = scratch_path(folder, name);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", mix.text, true);
    SDL_setenv("SDL_DISKAUDIODELAY", "4", true);
    return mix;
}

void stop_recording(Audio *audio, const ScratchPath *folder) {
    audio_free(audio);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    scratch_remove(folder);
}

void bring_wave(const ScratchPath *mod, const char *name, int rate, int bits, const void *samples, int size) {
    enum { HEAD_AFTER_SIZE = 36, FORMAT_SIZE = 16, PCM = 1, MONO = 1 };
    SDL_RWops *file = SDL_RWFromFile(scratch_write(mod, name, "").text, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, (Uint32)(HEAD_AFTER_SIZE + size));
    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    SDL_WriteLE32(file, FORMAT_SIZE);
    SDL_WriteLE16(file, PCM);
    SDL_WriteLE16(file, MONO);
    SDL_WriteLE32(file, (Uint32)rate);
    SDL_WriteLE32(file, (Uint32)(rate * bits / 8));
    SDL_WriteLE16(file, (Uint16)(bits / 8));
    SDL_WriteLE16(file, (Uint16)bits);
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, (Uint32)size);
    SDL_RWwrite(file, samples, 1, (size_t)size);
    assert_int_equal(SDL_RWclose(file), 0);
}
