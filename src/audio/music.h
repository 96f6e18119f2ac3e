// The piece of music that is looping, and the change from one to the next. The device must be open.
#pragma once

#include "audio/backdrop.h"
#include "audio/recording.h"

// Zeroed is silence.
typedef struct {
    MusicRef piece;
    Mix_Music *stream; // NULL for silence, or if the piece cannot be played
    void *bytes;       // which the stream reads
    bool leaving;
} Music;

// Fades one piece out and the next in. Never waits: it must be called again for as long as it returns true.
// The backdrop is told, so that its danger layer keeps in step.
bool music_change(Music *music, Backdrop *backdrop, const Content *content, MusicRef piece);
// At once, without a fade.
void music_stop(Music *music);
