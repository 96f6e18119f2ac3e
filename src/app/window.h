// The game's one window, and the message box that stands in for it when it cannot be had.
#pragma once

#include <SDL.h>

// Starts SDL's video too. A size of 0 takes the default. `base` is the
// folder that holds assets/. NULL if it fails, with the cause in SDL_GetError.
SDL_Window *window_open(int width, int height, const char *base);
// NULL where nothing is accelerated. The window's own surface is drawn on then.
SDL_Renderer *window_renderer(SDL_Window *window);
// Ends SDL too. `window` may be NULL.
void window_close(SDL_Window *window);

// Prints to stderr, and shows a message box unless that is a terminal, where the player is already looking.
void window_report_failure(const char *what, const char *cause);
