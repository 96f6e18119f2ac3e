#include "support/studio.h"

void studio_resize(Studio *studio, Point size) {
    SDL_FreeSurface(studio->surface);
    studio->surface = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    canvas_begin(studio->canvas, studio->surface);
}

int studio_set_up(void **state) {
    Studio *studio = *state = memory_alloc(1, sizeof *studio);
    brawl_begin(&studio->brawl, 0);
    studio->playback = playback_new(studio->brawl.content, (SoundSink){0});
    studio->renderer = renderer_new(studio->brawl.content);
    studio->canvas = canvas_new(studio->brawl.content);
    studio_resize(studio, (Point){1280, 720});
    return 0;
}

int studio_tear_down(void **state) {
    Studio *studio = *state;
    playback_free(studio->playback);
    renderer_free(studio->renderer);
    canvas_free(studio->canvas);
    SDL_FreeSurface(studio->surface);
    brawl_free(&studio->brawl);
    free(studio);
    return 0;
}

void studio_draw(Studio *studio, MapMarks marks) {
    playback_queue(studio->playback, brawl_take(&studio->brawl), 0);
    playback_finish(studio->playback, 0);
    renderer_draw(studio->renderer, studio->canvas, studio->playback, &marks, SETTLED);
}

Point studio_near_hero(const Studio *studio, int right, int down) {
    return point_add(brawl_place(&studio->brawl, BRAWL_HERO), (Point){right, down});
}

void studio_set_cells(Studio *studio, Rect rect, CellSight sight, const char *ground, const char *prop) {
    const Content *content = studio->brawl.content;
    CellView cell = {sight, ground ? fixture_find(content, KIND_TERRAIN, ground) : 0,
                     prop ? fixture_find(content, KIND_TERRAIN, prop) : 0};
    EACH_POINT (at, rect)
        brawl_add(&studio->brawl, (Event){EVENT_CELL, .at = at, .cell = cell});
}

Rect studio_area_of(const Studio *studio, Point cell) {
    Rect bounds = canvas_bounds(studio->canvas);
    Rect area = {0};
    for (int x = bounds.width - 1; x >= 0; x--)
        if (renderer_cell_at(studio->renderer, (Point){x, 0}).x == cell.x)
            area = (Rect){x, 0, area.width + 1, 0};
    for (int y = bounds.height - 1; y >= 0; y--)
        if (renderer_cell_at(studio->renderer, (Point){0, y}).y == cell.y)
            area = (Rect){area.x, y, area.width, area.height + 1};
    return area;
}

Rgb studio_average(const Studio *studio, Point cell) {
    Rect area = studio_area_of(studio, cell);
    Rgb sum = {0};
    EACH_POINT (at, area) {
        Point pixel = canvas_to_pixels(studio->canvas, at);
        sum += rgb_of(image_row(&studio->canvas->image, pixel.y)[pixel.x]);
    }
    return sum / (float)(area.width * area.height);
}

Rect studio_bounds_where(const Image *image, Colour colour, bool equal) {
    Point low = {image->width, image->height};
    Point high = {-1, -1};
    Rect whole = {0, 0, image->width, image->height};
    EACH_POINT (at, whole) {
        if (((image_row(image, at.y)[at.x] & WHITE) == colour) != equal)
            continue;
        low = (Point){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (Point){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    return high.x < 0 ? (Rect){0} : (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}
