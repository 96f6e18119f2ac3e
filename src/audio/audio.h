// Sound effects and music. Without a sound device everything here does nothing.
#pragma once

#include "content/content.h"

typedef struct Audio Audio;

// Quick: the device is opened by audio_start, so that it need not delay the first frame.
Audio *audio_new(const Content *content);
void audio_start(Audio *audio);
void audio_free(Audio *audio);

// `offset` is the sound's cell less the hero's: it sets loudness and side.
void audio_play(Audio *audio, SoundRef sound, Point offset);
// For the interface's own sounds, such as "ui_confirm".
void audio_play_named(Audio *audio, const char *name);
// Loops until another is asked for; 0 is silence. Asking for the current piece changes nothing.
void audio_music(Audio *audio, MusicRef music);
