// Draws a Brawl on a surface of 1280x720, and measures the picture.
#pragma once

#include "render/gfx/canvas_state.h"
#include "render/map/viewport.h"
#include "support/brawl.h"
#include "support/fixtures.h"

enum { SETTLED = 5000 }; // the moment that is drawn

typedef struct {
    Brawl brawl;
    Playback *playback;
    Renderer *renderer;
    Canvas *canvas;
    SDL_Surface *surface;
} Studio;

int studio_set_up(void **state);
int studio_tear_down(void **state);
#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, studio_set_up, studio_tear_down)

void studio_resize(Studio *studio, Point size);
// Plays the brawl's events to their end first.
void studio_draw(Studio *studio, MapMarks marks);
Point studio_near_hero(const Studio *studio, int right, int down);
void studio_set_cells(Studio *studio, Rect rect, CellSight sight, const char *ground, const char *prop);
// The bounds, in layout units, of the points that renderer_cell_at gives to a cell.
Rect studio_area_of(const Studio *studio, Point cell);
Rgb studio_average(const Studio *studio, Point cell);
// The bounds of the pixels that have a colour, or that lack it.
Rect studio_bounds_where(const Image *image, Colour colour, bool equal);
