// Mixes the danger layer and the ambience into what SDL2_mixer plays, on its thread. They fade and rest there
// too, so they need no frames from the game. The device must be open.
#pragma once

#include "audio/ambience.h"
#include "audio/danger.h"

#include <SDL.h>

typedef struct {
    SDL_mutex *lock; // SDL2_mixer takes it while holding its own, so nothing may call SDL2_mixer under it
    Danger danger;
    Ambience ambience;
} Backdrop;

// It must not move until it is closed.
void backdrop_open(Backdrop *backdrop);
void backdrop_close(Backdrop *backdrop);
// Levels, where 1 is as recorded.
void backdrop_set_volumes(Backdrop *backdrop, float danger, float ambience);

// To be called while no music plays, with the length of the piece that is about to; 0 for none.
void backdrop_set_piece(Backdrop *backdrop, int frames);
void backdrop_piece_leaves(Backdrop *backdrop);

// These two fade one loop out and load the next. They never wait, and must be called again for as long as
// they return true. `strength` is from 0 to 1.
bool backdrop_set_danger(Backdrop *backdrop, const Content *content, SoundRef sound, float strength);
bool backdrop_set_ambience(Backdrop *backdrop, const Content *content, SoundRef sound);
// At once, without a fade. The count of the piece's frames goes on.
void backdrop_drop_loops(Backdrop *backdrop);
