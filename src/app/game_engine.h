// Owns the game, its save, the menus, the picture and the sound, and passes requests and events between them.
// It keeps no clock and runs no loop: the caller hands it each event and asks for each frame.
#pragma once

#include "app/live_data.h"
#include "menus/core/menu_manager.h"

typedef struct GameEngine GameEngine;

// `options` outlive the engine.
GameEngine *game_engine_new(const PlayOptions *options);
// Does what needs no data, and then waits for that and takes it over. Its mistakes go to stderr and to the
// first screen. `window` outlives the engine. False, with the cause in SDL_GetError, if nothing can be drawn
// or the options name a class that does not exist; the engine can then only be freed.
bool game_engine_open(GameEngine *engine, SDL_Window *window, PlayDataReading *reading);
// Saves any run first.
void game_engine_free(GameEngine *engine);

// Puts away any run, and starts the first trial in a file. The file's records last only until the player
// leaves its trials. If it is no good, the player is told why, nothing else changes, and this returns false.
bool game_engine_open_trial(GameEngine *engine, const char *path);

// Does what the first frame need not wait for: it watches the data, starts the sound and looks for gamepads.
void game_engine_warm_up(GameEngine *engine, Millis now);
void game_engine_handle(GameEngine *engine, const SDL_Event *event, Millis now);
// Draws a frame and shows it.
void game_engine_draw(GameEngine *engine, Millis now);
// Milliseconds until the next frame is due: 0 for now, -1 for not until something happens.
int game_engine_frame_wait(const GameEngine *engine, Millis now);
// The same for anything that falls due, frames included. Call game_engine_wake when that time has passed.
int game_engine_wait(const GameEngine *engine, Millis now);
void game_engine_wake(GameEngine *engine, Millis now);

bool game_engine_running(const GameEngine *engine);
// Why it stopped running, if that is because no frame could be shown; otherwise NULL.
const char *game_engine_failure(const GameEngine *engine);
const SDL_Surface *game_engine_frame(const GameEngine *engine); // the last one drawn
const Game *game_engine_game(const GameEngine *engine);         // NULL between runs
const MenuManager *game_engine_menus(const GameEngine *engine);
const Renderer *game_engine_renderer(const GameEngine *engine);
