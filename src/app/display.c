#include "app/display.h"

enum { DENSE_WIDTH = 2560, DENSE_HEIGHT = 1440, USUAL_REFRESH_RATE = 60 };

static const Uint32 FRAME_FORMAT = SDL_PIXELFORMAT_RGB888;

void display_set_style(Display *display, bool full_screen, bool high_dpi) {
    if (full_screen != display->full_screen)
        SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->full_screen = full_screen;
    display->high_dpi = high_dpi;
}

// A window may be larger than the largest texture, and is then filled by enlarging a smaller frame.
static Point frame_size(const Display *display, SDL_Renderer *renderer) {
    Point size = {0};
    SDL_RendererInfo about = {0};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    SDL_GetRendererInfo(renderer, &about);
    int divisor = !display->high_dpi && size.x >= DENSE_WIDTH && size.y >= DENSE_HEIGHT ? 2 : 1;
    if (about.max_texture_width && about.max_texture_height)
        divisor = int_max(divisor, int_max(int_divide_up(size.x, about.max_texture_width),
                                           int_divide_up(size.y, about.max_texture_height)));
    return (Point){int_max(1, size.x / divisor), int_max(1, size.y / divisor)};
}

// A texture in video memory may be slow to read back, and a frame is blended over what it already holds.
static bool keeps_textures_in_memory(SDL_Renderer *renderer) {
    SDL_RendererInfo about = {0};
    SDL_GetRendererInfo(renderer, &about);
    return about.flags & SDL_RENDERER_SOFTWARE;
}

// Drawing in the texture itself saves a copy of each frame.
static SDL_Surface *lock_frame(Display *display, Point size) {
    void *pixels = NULL;
    int pitch = 0;
    SDL_FreeSurface(display->frame);
    display->frame = SDL_LockTexture(display->texture, NULL, &pixels, &pitch) == 0
                         ? SDL_CreateRGBSurfaceWithFormatFrom(pixels, size.x, size.y, 32, pitch, FRAME_FORMAT)
                         : NULL;
    return display->frame;
}

SDL_Surface *display_begin(Display *display) {
    SDL_Renderer *renderer = SDL_GetRenderer(display->window);
    Point size = frame_size(display, renderer);
    if (!display->frame || !point_equal(size, (Point){display->frame->w, display->frame->h})) {
        display_free(display);
        display->texture =
            SDL_CreateTexture(renderer, FRAME_FORMAT, SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    }
    if (!display->texture)
        return NULL;
    if (keeps_textures_in_memory(renderer))
        return lock_frame(display, size);
    if (!display->frame)
        display->frame = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, FRAME_FORMAT);
    return display->frame;
}

static bool fill_texture(Display *display, SDL_Renderer *renderer) {
    if (!keeps_textures_in_memory(renderer))
        return SDL_UpdateTexture(display->texture, NULL, display->frame->pixels, display->frame->pitch) == 0;
    SDL_UnlockTexture(display->texture);
    return true;
}

bool display_show(Display *display) {
    SDL_Renderer *renderer = SDL_GetRenderer(display->window);
    if (!fill_texture(display, renderer) || SDL_RenderCopy(renderer, display->texture, NULL, NULL) != 0 ||
        SDL_RenderFlush(renderer) != 0)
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
