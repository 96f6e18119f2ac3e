// How frames reach the window. Each is drawn in memory as 32-bit xRGB, at the window's size in real pixels,
// and SDL shows it in whatever format the screen has: by the window's renderer, or else by its surface.
#pragma once

#include "base/geometry.h"

#include <SDL.h>

// Zero it and give a window from window_open.
typedef struct {
    SDL_Window *window;
    bool full_screen;
    bool high_dpi;        // if not, a very large window is drawn at half its size
    SDL_Surface *frame;   // the last one drawn
    SDL_Texture *texture; // of the same size, if there is a renderer
} Display;

void display_set_style(Display *display, bool full_screen, bool high_dpi);
// The surface to draw this frame on. Both fail with the cause in SDL_GetError.
SDL_Surface *display_begin(Display *display);
bool display_show(Display *display);
// Shows a black frame. The system gives a frame its memory as that is first written, which is slow.
void display_clear(Display *display);
// Milliseconds from the start of one frame to the next, for one frame at each refresh of the screen.
int display_frame_time(const Display *display);
// From the mouse's units to the last frame's pixels.
Point display_pixel(const Display *display, Point at);
// The next frame makes it all again, so this also answers a reset of the renderer's device.
void display_free(Display *display);
