// Sound files, decoded by SDL2_mixer for play and for `check` alike. The device must be open.
// Whatever fails here leaves its cause in SDL_GetError.
#pragma once

#include "content/content.h"
#include "content/mods/asset_files.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { LONGEST_EFFECT_SECONDS = 60, LONGEST_MUSIC_SECONDS = 20 * 60 };

// The whole sound at once, in the device's format; NULL if it cannot be played.
Mix_Chunk *recording_load(const AssetFile *file);
// Likewise for an effect of the content, but a failure is reported.
Mix_Chunk *recording_load_sound(const Content *content, SoundRef sound);
// Music, which is decoded from the file's bytes as it plays, so they must outlive it. Likewise NULL.
Mix_Music *recording_open_music(const AssetFile *file);
// Whether a sound or a piece of music would play, and to its proper end.
bool recording_check(const AssetFile *file);
// Says on standard error why a file is not being played.
void recording_report(const Content *content, AssetKind kind, AssetRef asset);
