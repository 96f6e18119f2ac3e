// The data under a running game: what was loaded, from which mods and with what problems, and reading it
// again when its files are saved.
#pragma once

#include "app/play.h"
#include "base/platform/folder_watch.h"
#include "menus/core/menu_setup.h"
#include "save/save_notice.h"

// The type of the event that is posted to SDL when a data file or an asset has been saved.
enum { LIVE_DATA_CHANGED = SDL_USEREVENT };

// Zero it and give `options`, which must outlive it.
typedef struct {
    const PlayOptions *options;
    const Content *content; // NULL if not even the base game could be loaded
    Content *owned;         // the same, or NULL while a driver plays with its own
    ModList mods;
    Diagnostics problems; // of the files as they were last read
    Diagnostics refused;  // of the last mod that was to be installed
    DataState state;
    FolderWatch *watch; // NULL until live_data_watch
    bool reload_due;
    char *trial_file;       // loaded on top of all the rest, while its trial is played; otherwise NULL
    Content *shelved;       // what was in play before that
    bool reloaded_in_trial; // so what is shelved may be out of date
} LiveData;

// Takes over the first data that is `loaded`, and prints its problems to stderr.
void live_data_take(LiveData *data, PlayData loaded);
void live_data_free(LiveData *data);
void live_data_watch(LiveData *data);

// Reads the files again and tries their floors on `seed`. NULL if they have errors, which are in `problems`.
Content *live_data_read(LiveData *data, uint64_t seed);
// Makes `fresh` the content in play, and returns the one before it for the caller to free, or NULL if that is
// shelved.
Content *live_data_replace(LiveData *data, Content *fresh);
// Says that what was read cannot be used, so play goes on with the content that it has.
void live_data_keep_last_good(LiveData *data);

// Reads the data with a trial's file on top, for live_data_replace. NULL, with the cause in `notice`, if the
// file has errors or no trial.
Content *live_data_read_trial(LiveData *data, const char *path, SaveNotice *notice);
// Forgets that file, and hands back the data that was in play before it, for live_data_replace.
Content *live_data_drop_trial(LiveData *data);

// Switches or moves a mod, and makes a reload due.
void live_data_change_mod(LiveData *data, int index, ModChange change, SaveNotice *notice);
// Checks a mod and installs it. False, with the cause in `refused` and nothing changed, if it cannot.
bool live_data_install_mod(LiveData *data, const char *path, bool switch_on, SaveNotice *notice);
