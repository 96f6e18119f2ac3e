// The game in a window, from opening it to closing it.
#pragma once

#include "content/load/load.h"
#include "content/mods/play_data.h"
#include "game/game.h"

// Plays in the player's place, for watching a scenario or the bot. The driver owns its Game.
typedef struct {
    // Called whenever playback is idle. The first call hands back the game as set up, with the events that
    // build its scene; each later call first advances it by one command. Returns false, leaving both as they
    // were, once nothing is left to do.
    bool (*step)(void *context, Game **game, EventList *events);
    void *context;
    const Content *content; // the one its Game was made from
} PlayDriver;

typedef struct {
    ContentSources sources; // its data is not read if there is a driver
    const char *saves;      // the folder for runs and bar layouts
    int width, height;      // of the window in pixels; 0 takes the default
    const char *class_id;   // starts a new run at once; may be NULL
    const char *language;   // NULL follows the system
    bool has_seed;          // otherwise each run draws its own
    uint64_t seed;
    const char *trial_id, *trial_file; // either starts a trial at once; may be NULL
    bool workshop;                     // opens the workshop at once, with any class that is given
    bool resume;                       // continues the latest run at once
    const char *film;                  // the path of one to watch at once; may be NULL
    PlayDriver driver;                 // used if `step` is set; nothing is then saved
} PlayOptions;

// Returns once the window has closed. False if the game could not be shown, which the player has been told.
bool play_in_window(const PlayOptions *options);
