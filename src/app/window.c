#include "app/window.h"

#include <string.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, DENSE_WIDTH = 2560, DENSE_HEIGHT = 1440 };

// Two thirds of a large desktop, so that the window is no postage stamp there.
static Point default_size(void) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayBounds(0, &desktop);
    int height =
        int_max(DEFAULT_HEIGHT, int_min(desktop.h, desktop.w * DEFAULT_HEIGHT / DEFAULT_WIDTH) * 2 / 3);
    return (Point){height * DEFAULT_WIDTH / DEFAULT_HEIGHT, height};
}

SDL_Window *window_open(int width, int height) {
    // Otherwise SDL loads OpenGL to show a surface, which costs more than the rest of the launch.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    // Otherwise Xlib parses thousands of compose sequences, which no key here can use.
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 0);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return NULL;
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_SetError("there is no display (see --help for the commands that need none)");
        return NULL;
    }
    SDL_StopTextInput();
    Point size = width && height ? (Point){width, height} : default_size();
    SDL_Window *window = SDL_CreateWindow("Sigildeep", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                          size.x, size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    // The first touch of a frame's memory is slow, here and in the display server, and the data is not yet
    // read.
    SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : NULL;
    if (surface && SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0)) == 0)
        SDL_UpdateWindowSurface(window);
    return window;
}

void window_close(SDL_Window *window) {
    if (window)
        SDL_DestroyWindow(window);
    SDL_Quit();
}

void display_set_style(Display *display, bool full_screen, bool high_dpi) {
    if (full_screen != display->full_screen)
        SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->full_screen = full_screen;
    display->high_dpi = high_dpi;
}

SDL_Surface *display_begin(Display *display) {
    SDL_Surface *own = SDL_GetWindowSurface(display->window);
    if (!own)
        return NULL;
    bool halved = !display->high_dpi && own->w >= DENSE_WIDTH && own->h >= DENSE_HEIGHT;
    if (display->coarse && (!halved || display->coarse->w != own->w / 2 || display->coarse->h != own->h / 2))
        display_free(display);
    if (halved && !display->coarse)
        display->coarse = SDL_CreateRGBSurfaceWithFormat(0, own->w / 2, own->h / 2, 32, own->format->format);
    SDL_Surface *surface = display->coarse ? display->coarse : own;
    display->size = (Point){surface->w, surface->h};
    return surface;
}

void display_show(Display *display) {
    if (display->coarse)
        SDL_SoftStretch(display->coarse, NULL, SDL_GetWindowSurface(display->window), NULL);
    SDL_UpdateWindowSurface(display->window);
}

Point display_pixel(const Display *display, Point at) {
    Point window;
    SDL_GetWindowSize(display->window, &window.x, &window.y);
    return (Point){at.x * display->size.x / int_max(1, window.x),
                   at.y * display->size.y / int_max(1, window.y)};
}

void display_free(Display *display) {
    SDL_FreeSurface(display->coarse);
    display->coarse = NULL;
}
