#include "app/display.h"

#include "app/window.h"

enum { DENSE_WIDTH = 2560, DENSE_HEIGHT = 1440, USUAL_REFRESH_RATE = 60 };

static const Uint32 FRAME_FORMAT = SDL_PIXELFORMAT_RGB888;

void display_set_style(Display *display, bool full_screen, bool high_dpi) {
    if (full_screen != display->full_screen)
        SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->full_screen = full_screen;
    display->high_dpi = high_dpi;
}

// A window may be larger than the largest texture, and is then filled by enlarging a smaller frame. A
// `largest` of 0 is no limit.
static Point frame_size(const Display *display, Point size, Point largest) {
    int divisor = !display->high_dpi && size.x >= DENSE_WIDTH && size.y >= DENSE_HEIGHT ? 2 : 1;
    if (largest.x && largest.y)
        divisor =
            int_max(divisor, int_max(int_divide_up(size.x, largest.x), int_divide_up(size.y, largest.y)));
    return (Point){int_max(1, size.x / divisor), int_max(1, size.y / divisor)};
}

static bool has_own_frame(const Display *display, Point size) {
    const SDL_Surface *frame = display->frame;
    return frame && !(frame->flags & SDL_PREALLOC) && point_equal(size, (Point){frame->w, frame->h});
}

static void make_frame(Display *display, Point size) {
    display_free(display);
    display->frame = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, FRAME_FORMAT);
}

static SDL_Surface *begin_for_renderer(Display *display, SDL_Renderer *renderer) {
    Point size = {0};
    SDL_RendererInfo about = {0};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    SDL_GetRendererInfo(renderer, &about);
    size = frame_size(display, size, (Point){about.max_texture_width, about.max_texture_height});
    if (!has_own_frame(display, size))
        make_frame(display, size);
    if (!display->texture)
        display->texture =
            SDL_CreateTexture(renderer, FRAME_FORMAT, SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    return display->texture ? display->frame : NULL;
}

// Where the window's surface has a frame's format and size, the frame borrows its pixels and nothing is
// copied.
static SDL_Surface *begin_for_surface(Display *display) {
    SDL_Surface *screen = SDL_GetWindowSurface(display->window);
    if (!screen)
        return NULL;
    Point size = frame_size(display, (Point){screen->w, screen->h}, (Point){0});
    if (screen->format->format == FRAME_FORMAT && point_equal(size, (Point){screen->w, screen->h})) {
        display_free(display);
        display->frame = SDL_CreateRGBSurfaceWithFormatFrom(screen->pixels, size.x, size.y, 32, screen->pitch,
                                                            FRAME_FORMAT);
    } else if (!has_own_frame(display, size)) {
        make_frame(display, size);
    }
    return display->frame;
}

SDL_Surface *display_begin(Display *display) {
    SDL_Renderer *renderer = window_renderer(display->window);
    return renderer ? begin_for_renderer(display, renderer) : begin_for_surface(display);
}

static bool show_on_surface(const Display *display) {
    SDL_Surface *screen = SDL_GetWindowSurface(display->window);
    return screen &&
           (screen->pixels == display->frame->pixels ||
            SDL_BlitScaled(display->frame, NULL, screen, NULL) == 0) &&
           SDL_UpdateWindowSurface(display->window) == 0;
}

bool display_show(Display *display) {
    SDL_Renderer *renderer = window_renderer(display->window);
    if (!renderer)
        return show_on_surface(display);
    if (SDL_UpdateTexture(display->texture, NULL, display->frame->pixels, display->frame->pitch) != 0 ||
        SDL_RenderCopy(renderer, display->texture, NULL, NULL) != 0 || SDL_RenderFlush(renderer) != 0)
        return false;
    SDL_RenderPresent(renderer);
    return true;
}

void display_clear(Display *display) {
    SDL_Surface *frame = display_begin(display);
    if (!frame)
        return;
    SDL_FillRect(frame, NULL, 0);
    display_show(display);
}

// Rounded down, so that a frame is ready early and presenting it waits for the refresh. A timer is still
// needed, since presenting does not wait in a covered window or with every driver.
int display_frame_time(const Display *display) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    return int_max(1, 1000 / ((mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE) + 1));
}

Point display_pixel(const Display *display, Point at) {
    if (!display->frame)
        return at;
    Point window;
    SDL_GetWindowSize(display->window, &window.x, &window.y);
    return (Point){at.x * display->frame->w / int_max(1, window.x),
                   at.y * display->frame->h / int_max(1, window.y)};
}

void display_free(Display *display) {
    SDL_FreeSurface(display->frame);
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->frame = NULL;
    display->texture = NULL;
}
