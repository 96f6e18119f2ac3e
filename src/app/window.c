#include "app/window.h"

#include <string.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

SDL_Window *window_open(int width, int height) {
    // Otherwise SDL loads OpenGL to show a surface, which costs more than the rest of the launch.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Otherwise Xlib parses thousands of compose sequences, which no key here can use.
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 0);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return NULL;
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_SetError("there is no display (see --help for the commands that need none)");
        return NULL;
    }
    SDL_StopTextInput();
    SDL_Window *window = SDL_CreateWindow("Sigildeep", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                          width ? width : DEFAULT_WIDTH, height ? height : DEFAULT_HEIGHT,
                                          SDL_WINDOW_RESIZABLE);
    return window;
}

void window_close(SDL_Window *window) {
    if (window)
        SDL_DestroyWindow(window);
    SDL_Quit();
}
