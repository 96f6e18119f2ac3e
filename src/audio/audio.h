// Sound effects and music. While there is no sound device they are silent, and one is looked for now and
// then.
#pragma once

#include "audio/soundscape.h"

enum { AUDIO_CACHE_BYTES = 2 << 20 }; // past this, the effects heard longest ago are dropped

typedef struct Audio Audio;

// Quick: the device is opened by audio_start, so that it need not delay the first frame.
Audio *audio_new(const Content *content);
void audio_start(Audio *audio);
// To be called when SDL reports that a device has gone. The next audio_reconnect looks for another.
void audio_device_lost(Audio *audio);
// Tries again for a missing device, if that is due. True once in each silence, when the player should be
// told.
bool audio_reconnect(Audio *audio, uint32_t now);
// Milliseconds until audio_reconnect has something to do; -1 for never.
int audio_wait(const Audio *audio, uint32_t now);
void audio_free(Audio *audio);
// Takes over new data while the old still exists. Effects stop, and the music plays on.
void audio_set_content(Audio *audio, const Content *content);

// Percentages, 100 at first. They may be set before the device is open.
void audio_set_volumes(Audio *audio, int music, int effects);

// `offset` is the sound's cell less the hero's: it sets loudness and side. The pitch varies a little.
// One of the rules' tuned sounds is instead heard in full, in the key of the music.
void audio_play(Audio *audio, SoundRef sound, Point offset);
// For the interface's own sounds, such as "ui_confirm", which never vary.
void audio_play_named(Audio *audio, const char *name);
// Loops until another is asked for; 0 is silence. Asking for the current piece changes nothing.
// Never waits: while it returns true the last piece is still fading, and it must be called again.
bool audio_music(Audio *audio, MusicRef music);
// Likewise for the music and all that lies under it. To be called for every frame.
bool audio_follow(Audio *audio, Soundscape scape);
// The memory that decoded effects hold.
size_t audio_cached_bytes(const Audio *audio);
