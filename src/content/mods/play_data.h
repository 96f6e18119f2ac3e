// The data that a window starts with, read on another thread while the window opens.
#pragma once

#include "base/platform/task.h"
#include "content/mods/mod_list.h"

typedef struct {
    ModList mods;
    Content *content; // NULL if not even the base game could be loaded
    Diagnostics problems;
    bool without_mods; // a broken mod has left the base game to play
} PlayData;

// A read in progress. One that is zeroed yields no data.
typedef struct {
    const ContentSources *sources;
    const char *saves;
    PlayData data;
    Task task;
} PlayDataReading;

// Reads `sources` and the mods that are switched on in `saves`. All three arguments must last until it is
// taken.
void play_data_start(PlayDataReading *reading, const ContentSources *sources, const char *saves);
// Waits for the data and hands it over, leaving none.
PlayData play_data_take(PlayDataReading *reading);
void play_data_free(PlayData *data);

// content_load, keeping only what play needs.
Content *content_load_for_play(const ContentSources *sources, Diagnostics *problems);
