// Owns every menu and the HUD. Input goes in, and requests for the engine come out; it never changes the
// Game.
#pragma once

#include "menus/core/menu_context.h"
#include "save/history.h"

typedef struct MenuManager MenuManager;

MenuManager *menu_manager_new(const MenuSetup *setup);
void menu_manager_free(MenuManager *manager);

// Shows a sentence for a while, over whatever screen is open.
void menu_manager_notify(MenuManager *manager, Message message);
bool menu_manager_notifying(const MenuManager *manager, Millis now);

// Between runs. `saved` is the run that Continue would open, or NULL.
void menu_manager_leave_run(MenuManager *manager, ScreenId screen, const SavedRun *saved);
// The game must last until another takes its place or the run is left.
void menu_manager_enter_run(MenuManager *manager, const Game *game);
// The same for a workshop run, on starting it and after each edit. `subject` is whom to work on next, or 0.
void menu_manager_enter_workshop(MenuManager *manager, const Game *game, ActorId subject);
// Call before entering a trial's game, and before each answer in it.
void menu_manager_follow_trial(MenuManager *manager, TrialView view);
void menu_manager_scenario_saved(MenuManager *manager, const char *path);
void menu_manager_painting_saved(MenuManager *manager);
// In a run.
void menu_manager_open(MenuManager *manager, ScreenId screen);
// Puts the player where they were in the menus that these have replaced.
void menu_manager_return_to(MenuManager *manager, const MenuManager *before);
// Call once the data has been read again. Errors are shown, and their screen closes when they are gone.
void menu_manager_reloaded(MenuManager *manager, Millis now);
// Shows why a mod was not installed. `problems` must outlive the manager.
void menu_manager_mod_refused(MenuManager *manager, const Diagnostics *problems);
// Call after each command with the game's answer.
void menu_manager_answer(MenuManager *manager, Command command, Refusal refusal);

// Acts on what the last frame showed, so draw between inputs.
void menu_manager_handle(MenuManager *manager, const Input *input);
// While this holds, keys that write belong to menu_manager_type, which takes UTF-8, or "\b" to rub out.
bool menu_manager_typing(const MenuManager *manager);
void menu_manager_type(MenuManager *manager, const char *text);
// Writes what the player has chosen for the next run over `setup`.
void menu_manager_fill_setup(const MenuManager *manager, const History *history, RunSetup *setup);
// Takes the oldest request that input has made. False if there is none.
bool menu_manager_next_request(MenuManager *manager, Intent *request);

// Covers the whole canvas, map included.
void menu_manager_draw(MenuManager *manager, Millis now);
// Whether something of its own needs every frame just now.
bool menu_manager_moving(const MenuManager *manager, Millis now);

ScreenId menu_manager_screen(const MenuManager *manager);
// The last turns of the run in hand.
// False unless the open screen has music of its own.
bool menu_manager_sound(const MenuManager *manager, Soundscape *sound);
// Opens the film in that file, or else says why not.
void menu_manager_watch(MenuManager *manager, const char *path);
// What the last frame showed.
const Ui *menu_manager_ui(const MenuManager *manager);

// What the screens share, to be read by tests.
const MenuContext *menu_manager_context(const MenuManager *manager);

// Announces a deed that the player has done for the first time.
void menu_manager_deed_done(MenuManager *manager, DeedRef deed);
