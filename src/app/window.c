#include "app/window.h"

#include "base/geometry.h"
#include "base/text.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

static const char TITLE[] = "Sigildeep";
static const char RENDERER_KEY[] = "renderer";

// Two thirds of a large desktop, so that the window is no postage stamp there.
static Point default_size(void) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayBounds(0, &desktop);
    int height =
        int_max(DEFAULT_HEIGHT, int_min(desktop.h, desktop.w * DEFAULT_HEIGHT / DEFAULT_WIDTH) * 2 / 3);
    return (Point){height * DEFAULT_WIDTH / DEFAULT_HEIGHT, height};
}

// Without its file, the window keeps the desktop's own icon.
static void set_icon(SDL_Window *window, const char *base) {
    Arena arena = {0};
    SDL_RWops *file = SDL_RWFromFile(text_format(&arena, "%s/assets/icon.png", base), "rb");
    SDL_Surface *icon = file ? IMG_LoadTyped_RW(file, true, "PNG") : NULL;
    if (icon)
        SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    arena_free(&arena);
}

// A renderer that only draws in memory would add nothing but a copy of each frame.
static bool add_renderer(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo about;
    if (!renderer || SDL_GetRendererInfo(renderer, &about) != 0)
        return false;
    if (about.flags & SDL_RENDERER_SOFTWARE)
        SDL_DestroyRenderer(renderer);
    else
        SDL_SetWindowData(window, RENDERER_KEY, renderer);
    return true;
}

// SDL_GetRenderer may give one that SDL has made for itself, to show the window's surface.
SDL_Renderer *window_renderer(SDL_Window *window) {
    return SDL_GetWindowData(window, RENDERER_KEY);
}

SDL_Window *window_open(int width, int height, const char *base) {
    SDL_SetHint(SDL_HINT_APP_NAME, TITLE);
    // An input method, as for Chinese, shows its own candidates and unfinished text.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return NULL;
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_SetError("there is no display (see --help for the commands that need none)");
        return NULL;
    }
    SDL_StopTextInput();
    Point size = width && height ? (Point){width, height} : default_size();
    // Hidden at first, because SDL may make the window again to suit the renderer.
    SDL_Window *window =
        SDL_CreateWindow(TITLE, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, size.x, size.y,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window)
        return NULL;
    if (!add_renderer(window)) {
        SDL_DestroyWindow(window);
        return NULL;
    }
    set_icon(window, base);
    SDL_ShowWindow(window);
    return window;
}

void window_close(SDL_Window *window) {
    if (window && window_renderer(window))
        SDL_DestroyRenderer(window_renderer(window));
    if (window)
        SDL_DestroyWindow(window);
    IMG_Quit();
    SDL_Quit();
}

void window_report_failure(const char *what, const char *cause) {
    fprintf(stderr, "sigildeep: %s: %s\n", what, cause);
    if (isatty(STDERR_FILENO))
        return;
    Arena arena = {0};
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, TITLE,
                             text_format(&arena, "%s %s: %s", TITLE, what, cause), NULL);
    arena_free(&arena);
}
