// What a GameEngine holds, for the files that make it up.
#pragma once

#include "app/display.h"
#include "app/game_engine.h"
#include "app/input.h"
#include "app/language.h"
#include "app/mouse_cursor.h"
#include "app/workshop_run.h"

struct GameEngine {
    const PlayOptions *options;
    LiveData data;
    Presentation shown;
    MouseCursors cursors;
    ActiveRun run;
    WorkshopRun workshop;
    Display display;
    InputState input;
    Settings settings, saved_settings;
    LanguageInUse language;
    Millis now; // of the event or frame in hand
    Millis last_frame, last_input, last_driver_step;
    int failed_frames; // in a row
    char *failure;     // why they failed, once that has ended the game
    bool stale;        // input has come since the last frame
    bool has_new_data; // since the last frame
    bool moving;       // as of the last frame
    bool unfocused, driver_done, quitting;
};
