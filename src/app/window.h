// The one window, drawn in software.
#pragma once

#include "base/geometry.h"

#include <SDL.h>

// Starts SDL's video too. A size of 0 takes the default. NULL if it fails, with the cause in SDL_GetError.
SDL_Window *window_open(int width, int height);
// Ends SDL too. `window` may be NULL.
void window_close(SDL_Window *window);

// What is drawn on, and how it reaches the window. Zero it and give the window.
typedef struct {
    SDL_Window *window;
    bool full_screen, high_dpi;
    SDL_Surface *coarse; // stands in for a large window's own surface, at half its size, without `high_dpi`
    Point size;          // of the last frame
} Display;

void display_set_style(Display *display, bool full_screen, bool high_dpi);
// The surface for this frame; NULL if there is none just now.
SDL_Surface *display_begin(Display *display);
void display_show(Display *display);
// From the mouse's units to the last frame's pixels.
Point display_pixel(const Display *display, Point at);
void display_free(Display *display);
