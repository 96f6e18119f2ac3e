// A WAV or OGG file, decoded a little at a time into 16-bit frames at MIXER_RATE.
#pragma once

#include "content/content.h"

typedef struct Recording Recording;

// Music loops, and sounds do not. NULL, with the cause in SDL_GetError, if the asset cannot be played.
Recording *recording_open(const Content *content, AssetKind kind, AssetRef asset, int channels);
void recording_close(Recording *recording); // may be NULL

// Returns how many frames it gave, which is fewer than asked only at the end.
int recording_read(Recording *recording, int16_t *out, int frames);
