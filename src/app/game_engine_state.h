// The inside of the GameEngine, shared by the files that make it up.
#pragma once

#include "app/display.h"
#include "app/game_engine.h"
#include "app/input.h"
#include "base/folder_watch.h"
#include "game/keeper.h"

struct GameEngine {
    const PlayOptions *options;
    Display display;
    InputState input;
    Settings settings, saved_settings;
    Content *own_content;   // NULL while watching, when the driver's is used
    const Content *content; // NULL if not even the base game could be loaded
    Diagnostics problems;   // of the files as they were last read
    DataState data_state;
    ModList mods;
    FolderWatch *watch; // NULL until it has warmed up
    char *last_set_up;  // a workshop run, as its last edit left it
    Canvas *canvas;
    Audio *audio;
    Playback *playback;
    Renderer *renderer;
    MenuManager *menus;
    TalkMemory talks;
    Profile profile;
    Keeper keeper;     // of those two, and the bar layouts
    Game *game;        // NULL between runs; while watching it is the driver's
    RunStore *store;   // NULL between runs, in the workshop and while watching
    bool reloaded_run; // its data has changed since the last snapshot
    Millis now;        // of the event or frame in hand
    Millis last_frame, last_input, last_step;
    bool stale;          // input has come since the last frame
    bool moving;         // as of the last frame
    int failed_frames;   // in a row
    char *failure;       // why they failed, once that has ended the game
    bool silence_untold; // there is no sound device, and the notice has yet to be shown
    bool reload_due, unfocused, watch_over, quitting;
};

// Of two waits, either of which may be -1 for never.
static inline int wait_sooner(int one, int other) {
    return one < 0 || other < 0 ? int_max(one, other) : int_min(one, other);
}

// Carries out what the menus have asked for.
void engine_serve(GameEngine *engine, Intent request);
// Does an action as if its key had been pressed.
void engine_perform(GameEngine *engine, Intent request);
// Saves and drops any run, and opens a screen that needs none.
void engine_leave_run(GameEngine *engine, ScreenId screen);
// Writes a snapshot of any run that has changed, and drops it.
void engine_close_run(GameEngine *engine);
void engine_snapshot(GameEngine *engine);
// Does the saving that has fallen due, without waiting for the disk.
void engine_tend_saves(GameEngine *engine);
// Milliseconds until there is more of that; -1 for never.
int engine_saves_wait(const GameEngine *engine, Millis now);
// While watching: has the driver take its next step, once the last has been seen.
void engine_step_driver(GameEngine *engine);
// Tells the player, unless the notice is empty.
void engine_report(GameEngine *engine, const SaveNotice *notice);

void engine_load_settings(GameEngine *engine);
// Saves the settings as the menus have left them, and puts them into effect.
void engine_keep_settings(GameEngine *engine, Intent request);

// game_engine_profile.c: what outlives a run.
void engine_load_profile(GameEngine *engine, SaveNotice *notice);
// With the talks and the bar layouts. It waits for the disk.
void engine_save_profile(GameEngine *engine);
// The run that Continue opens: the one played last. False if there is none.
bool engine_current_run(const GameEngine *engine, SavedRun *summary);
void engine_note_resumed(GameEngine *engine);
// Call on entering a run, and once the menus have seen each accepted command.
void engine_remember(GameEngine *engine);
// Makes the sound, the picture and the menus for the content in hand.
void engine_assemble(GameEngine *engine);
// Shows the game in hand from nothing.
void engine_show_run(GameEngine *engine);

// game_engine_data.c

void engine_watch_data(GameEngine *engine);
// Reads the data again, and keeps the last that was good if it has errors. It waits until a run that has
// ended is left. If it returns true, show a frame and then call engine_finish_reload.
bool engine_reload_if_due(GameEngine *engine);
void engine_finish_reload(GameEngine *engine);
void engine_change_mod(GameEngine *engine, Intent request);

// game_engine_workshop.c

void engine_open_workshop(GameEngine *engine, Intent request);
void engine_edit(GameEngine *engine, Intent request);
void engine_rewind(GameEngine *engine, Intent request);
void engine_save_scenario(GameEngine *engine, Intent request);
