// How the engine follows its files: the settings, data that is reloaded, and whatever is dropped on the
// window.
#pragma once

#include "app/engine_state.h"

void engine_keep_settings(GameEngine *engine, Setting changed);
// Makes the picture, the sound and the menus for the data in hand. Returns the menus that were there before.
MenuManager *engine_present_data(GameEngine *engine, Canvas *canvas);
// Returns whether the data was read again. A run that has ended is left as it is until the player leaves it.
bool engine_reload_if_due(GameEngine *engine);
// Does so once its trials have been left, since a stranger's records must never reach a run.
void engine_forget_trial_file(GameEngine *engine);
// A film is watched and a trial is played. Anything else is taken for a mod. Frees `path` with SDL_free.
void engine_take_drop(GameEngine *engine, char *path);
