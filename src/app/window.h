// The one window, drawn in software.
#pragma once

#include <SDL.h>

// Starts SDL's video too. A size of 0 takes the default. NULL if it fails, with the cause in SDL_GetError.
SDL_Window *window_open(int width, int height);
// Ends SDL too. `window` may be NULL.
void window_close(SDL_Window *window);
