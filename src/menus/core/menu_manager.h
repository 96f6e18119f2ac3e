// Owns every menu and the HUD. Input goes in, and requests for the engine come out; it never changes the
// Game.
#pragma once

#include "audio/audio.h"
#include "content/mods/mod_list.h"
#include "game/recap.h"
#include "menus/core/ui.h"
#include "menus/screens/modding/problems.h"
#include "render/map/renderer.h"
#include "save/profile.h"
#include "save/run_store.h"
#include "save/talk_memory.h"

typedef struct MenuManager MenuManager;

// All of these outlive the manager. With no content there is no audio, playback or renderer either.
typedef struct {
    const Content *content;
    const Diagnostics *problems; // shown first, if there are errors
    const DataState *data_state;
    const ModList *mods;
    Canvas *canvas;
    Audio *audio;
    const Playback *playback;
    Renderer *renderer;
    const TalkMemory *talks;
    Profile *profile;   // hints are marked in it as they are read
    const char *saves;  // the folder
    Settings *settings; // the menus change these, and then ask for them to be kept
    bool watching;      // something else plays, and input can only quit
} MenuSetup;

MenuManager *menu_manager_new(const MenuSetup *setup);
void menu_manager_free(MenuManager *menus);

// Shows a sentence for a while, over whatever screen is open.
void menu_manager_notify(MenuManager *menus, const char *text);
bool menu_manager_notifying(const MenuManager *menus, Millis now);

// Between runs. `saved` is the run that Continue would open, or NULL.
void menu_manager_leave_run(MenuManager *menus, ScreenId screen, const SavedRun *saved);
// The game must last until another takes its place or the run is left.
void menu_manager_enter_run(MenuManager *menus, const Game *game);
// The same for a workshop run, on starting it and after each edit. `subject` is whom to work on next, or 0.
void menu_manager_enter_workshop(MenuManager *menus, const Game *game, ActorId subject);
void menu_manager_scenario_saved(MenuManager *menus, const char *path);
// Puts the player where they were in the menus that these have replaced.
void menu_manager_return_to(MenuManager *menus, const MenuManager *before);
// Call once the data has been read again. Errors are shown, and their screen closes when they are gone.
void menu_manager_reloaded(MenuManager *menus, Millis now);
// Call after each command with the game's answer.
void menu_manager_answer(MenuManager *menus, Command command, Refusal refusal);

// Acts on what the last frame showed, so draw between inputs.
void menu_manager_handle(MenuManager *menus, const Input *input);
// While this holds, keys that write belong to menu_manager_type, which takes UTF-8, or "\b" to rub out.
bool menu_manager_typing(const MenuManager *menus);
void menu_manager_type(MenuManager *menus, const char *text);
// Writes what the player has chosen for the next run over `setup`.
void menu_manager_fill_setup(const MenuManager *menus, RunSetup *setup);
// Takes the oldest request that input has made. False if there is none.
bool menu_manager_next_request(MenuManager *menus, Intent *request);

// Covers the whole canvas, map included.
void menu_manager_draw(MenuManager *menus, Millis now);
// Whether something of its own needs every frame just now.
bool menu_manager_moving(const MenuManager *menus, Millis now);

ScreenId menu_manager_screen(const MenuManager *menus);
// The last turns of the run in hand.
Recap *menu_manager_recap(MenuManager *menus);
// What the last frame showed.
const Ui *menu_manager_ui(const MenuManager *menus);
