// For tests that listen to what the sound device is given.
#pragma once

#include "audio/audio.h"
#include "support/fixtures.h"

// Waits for the sound's own thread, and fails the test if the answer never comes.
void await(bool (*condition)(void *), void *context, bool wanted);
// Makes the device a file, which cannot be opened until its folder is there.
ScratchPath record_into(const ScratchPath *folder, const char *name);
void stop_recording(Audio *audio, const ScratchPath *folder);
// Whether the last of what the device has written to its file is sound.
bool is_sounding(void *path);
// Writes a mono WAV of `size` bytes of samples.
void bring_wave(const ScratchPath *mod, const char *name, int rate, int bits, const void *samples, int size);
