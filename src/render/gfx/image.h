// Drawing in pixels on a block of 0xAARRGGBB memory. Everything is clipped to the image.
#pragma once

#include "base/geometry.h"
#include "render/gfx/canvas.h"

enum { INK = 0x100c1c, WHITE = 0xffffff };

// An Image borrows its pixels: whoever allocated them owns them.
typedef struct {
    uint32_t *pixels;
    int width, height;
    int pitch;       // pixels from one row to the next
    Paint dim_paint; // what is drawn on the image comes out as if this were then laid over it
} Image;

static inline uint32_t *image_row(const Image *image, int y) {
    return image->pixels + (ptrdiff_t)y * image->pitch;
}

// Multiplies all four bytes by `factor`, which is out of 256.
static inline uint32_t pixel_scale(uint32_t pixel, uint32_t factor) {
    return ((pixel & 0xff00ff) * factor >> 8 & 0xff00ff) | ((pixel >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

// `above` is premultiplied by its alpha.
static inline uint32_t pixel_over(uint32_t above, uint32_t below) {
    return above + pixel_scale(below, 256 - (above >> 24));
}

static inline uint32_t pixel_premultiply(Paint paint) {
    return pixel_scale(paint | 0xff000000U, (paint >> 24) + 1);
}

// A premultiplied pixel as it looks once `dim_paint` is laid over it.
static inline uint32_t pixel_dimmed(uint32_t pixel, Paint dim_paint) {
    if (!dim_paint)
        return pixel;
    uint32_t added = pixel_scale(pixel_premultiply(dim_paint), (pixel >> 24) + 1);
    return (pixel & ~(uint32_t)WHITE) | ((added + pixel_scale(pixel, 256 - (dim_paint >> 24))) & WHITE);
}

// Multiplies byte by byte.
uint32_t pixel_multiply(uint32_t pixel, uint32_t by);
// `share` of `to` is out of 256, as is `factor`.
Paint paint_mix(Paint from, Paint to, int share);
Paint paint_thinned(Paint paint, int factor);

Image image_new(int width, int height); // transparent; free its pixels
Image image_of_surface(SDL_Surface *surface);
Image image_part(const Image *image, Rect rect); // `rect` must lie inside
Rect image_clip(const Image *image, Rect rect);

// One of the four strips of `outer` that lie round `hole`, which may be empty.
enum { STRIPS_AROUND = 4 };
Rect strip_around(Rect outer, Rect hole, int strip);

void image_fill(const Image *image, Rect rect, Paint paint);
void image_frame(const Image *image, Rect rect, int thickness, Paint paint);
void image_diamond(const Image *image, Point centre, int radius, Paint paint);
void image_line(const Image *image, Point from, Point to, int thickness, Paint paint);
// Lays `count` premultiplied pixels over a row.
void pixels_over(uint32_t *row, const uint32_t *above, int count);
// Draws a premultiplied picture, each of its pixels as a square of side `zoom`.
void image_draw(const Image *image, const Image *picture, Point at, int zoom, Paint tint);
// Covers `image` with `source` enlarged, starting from the enlarged picture's pixel `corner`.
void image_enlarge(const Image *image, const Image *source, Point corner, int zoom);
