// What the engine lends to the menus.
#pragma once

#include "audio/audio.h"
#include "content/mods/mod_list.h"
#include "menus/input/settings.h"
#include "render/map/renderer.h"
#include "save/film/recorder.h"
#include "save/profile.h"
#include "save/talk_memory.h"

// What is being played while the files on disk have errors.
typedef enum { DATA_CURRENT, DATA_LAST_GOOD, DATA_WITHOUT_MODS } DataState;

// All of these outlive the manager. With no content there is no audio, playback or renderer either.
typedef struct {
    const Content *content;
    const Diagnostics *problems; // shown first, if there are errors
    const DataState *data_state;
    const ModList *mods;
    Canvas *canvas;
    Audio *audio;
    Playback *playback;
    Renderer *renderer;
    FilmRecorder *recorder;
    const TalkMemory *talks;
    Profile *profile;            // hints are marked in it as they are read
    const char *saves;           // the folder
    Settings *settings;          // the menus change these, and then ask for them to be kept
    const char **asked_language; // --language, until the menus clear it
    struct Easel *easel;         // the painter changes it
    bool has_seed;               // every run takes the one from the command line
    bool watching;               // something else plays, and input can only quit
} MenuSetup;
