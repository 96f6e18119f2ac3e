// What the command line asks of the part of the program that needs SDL. That part is a module which is loaded
// only when it is wanted, because SDL's sixty shared libraries take nearly as long to load as all the data.
#pragma once

#include "content/play_data.h"
#include "dungeon/dungeon.h"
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
    ContentSources sources; // not read if there is a driver
    const char *saves;      // the folder for runs and bar layouts
    int width, height;      // of the window in pixels; 0 takes the default
    const char *class_id;   // starts a new run at once; may be NULL
    bool has_seed;          // otherwise each run draws its own
    uint64_t seed;
    bool workshop;     // opens the workshop at once, with any class that is given
    bool resume;       // continues the latest run at once
    PlayDriver driver; // used if `step` is set; nothing is then saved
} PlayOptions;

// These print the cause of a failure to stderr.
typedef struct {
    // Returns once the window has closed.
    bool (*play)(const PlayOptions *options, PlayDataReading *reading);
    // Writes a PNG file with everything on the floor shown.
    bool (*draw_floor)(const Content *content, FloorRef floor, const Blueprint *blueprint, const char *path);
} Frontend;

// NULL, with the cause on stderr, if the module cannot be loaded.
const Frontend *frontend_load(void);
