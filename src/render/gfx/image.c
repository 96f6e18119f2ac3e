#include "render/gfx/image.h"

#include "render/gfx/quad.h"

#include <math.h>

uint32_t pixel_multiply(uint32_t pixel, uint32_t by) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((pixel >> shift & 0xff) * ((by >> shift & 0xff) + 1) >> 8) << shift;
    return product;
}

Paint paint_mix(Paint from, Paint to, int share) {
    Paint mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int start = (int)(from >> shift & 0xff);
        mixed |= (uint32_t)(start + ((int)(to >> shift & 0xff) - start) * share / 256) << shift;
    }
    return mixed;
}

Paint paint_thinned(Paint paint, int factor) {
    return ((paint >> 24) * (uint32_t)factor >> 8) << 24 | (paint & WHITE);
}

Image image_new(int width, int height) {
    return (Image){memory_alloc(width * height, sizeof(uint32_t)), width, height, width};
}

Image image_of_surface(SDL_Surface *surface) {
    return (Image){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(uint32_t)};
}

Image image_part(const Image *image, Rect rect) {
    return (Image){image_row(image, rect.y) + rect.x, rect.width, rect.height, image->pitch,
                   image->dim_paint};
}

Rect image_clip(const Image *image, Rect rect) {
    return rect_overlap(rect, (Rect){0, 0, image->width, image->height});
}

Rect strip_around(Rect outer, Rect hole, int strip) {
    hole = rect_overlap(outer, hole);
    if (hole.width <= 0 || hole.height <= 0)
        hole = (Rect){outer.x, outer.y};
    const Rect strips[STRIPS_AROUND] = {
        {outer.x, outer.y, outer.width, hole.y - outer.y},
        {outer.x, hole.y, hole.x - outer.x, hole.height},
        {rect_right(hole), hole.y, rect_right(outer) - rect_right(hole), hole.height},
        {outer.x, rect_bottom(hole), outer.width, rect_bottom(outer) - rect_bottom(hole)}};
    return strips[strip];
}

static inline void cover_row(uint32_t *row, int count, uint32_t pixel) {
    for (int x = 0; x < count; x++)
        row[x] = pixel;
}

static inline void blend_row(uint32_t *row, int count, uint32_t above) {
    int x = 0;
#pragma GCC unroll 4
    for (; x + QUAD <= count; x += QUAD)
        quad_store(row + x, quad_over(quad_of(above), quad_load(row + x)));
    for (; x < count; x++)
        row[x] = pixel_over(above, row[x]);
}

void image_fill(const Image *image, Rect rect, Paint paint) {
    rect = image_clip(image, rect);
    uint32_t above = pixel_dimmed(pixel_premultiply(paint), image->dim_paint);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        if (paint >> 24 == 0xff)
            cover_row(image_row(image, y) + rect.x, rect.width, above);
        else
            blend_row(image_row(image, y) + rect.x, rect.width, above);
}

void image_frame(const Image *image, Rect rect, int thickness, Paint paint) {
    Rect inner = rect_grown(rect, -thickness);
    image_fill(image, (Rect){rect.x, rect.y, rect.width, thickness}, paint);
    image_fill(image, (Rect){rect.x, inner.y + inner.height, rect.width, thickness}, paint);
    image_fill(image, (Rect){rect.x, inner.y, thickness, inner.height}, paint);
    image_fill(image, (Rect){inner.x + inner.width, inner.y, thickness, inner.height}, paint);
}

void image_diamond(const Image *image, Point centre, int radius, Paint paint) {
    for (int y = -radius; y <= radius; y++) {
        int half = radius - abs(y);
        image_fill(image, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1}, paint);
    }
}

void image_line(const Image *image, Point from, Point to, int thickness, Paint paint) {
    Point span = point_subtract(to, from);
    int steps = int_max(1, point_steps(from, to));
    bool steep = abs(span.y) > abs(span.x);
    for (int i = 0; i <= steps; i++) {
        float along = (float)i / (float)steps;
        int x = from.x + (int)lroundf((float)span.x * along);
        int y = from.y + (int)lroundf((float)span.y * along);
        image_fill(image,
                   steep ? (Rect){x - thickness / 2, y, thickness, 1}
                         : (Rect){x, y - thickness / 2, 1, thickness},
                   paint);
    }
}

// What lies below is read only where it shows, since it is seldom in the cache.
void pixels_over(uint32_t *row, const uint32_t *above, int count) {
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        uint64_t pairs[2];
        memcpy(pairs, above + x, sizeof pairs);
        if (!(~(pairs[0] & pairs[1]) & 0xff000000ff000000U))
            quad_store(row + x, quad_load(above + x));
        else if (pairs[0] | pairs[1])
            quad_store(row + x, quad_over(quad_load(above + x), quad_load(row + x)));
    }
    for (; x < count; x++)
        if (above[x])
            row[x] = pixel_over(above[x], row[x]);
}

// Writes `count` pixels of an enlarged row, leaving out its first `skip`.
static void stretch_tinted(uint32_t *out, const uint32_t *source, int skip, int count, int zoom,
                           uint32_t tint) {
    source += skip / zoom;
    for (int x = 0, run = zoom - skip % zoom; x < count; run = zoom, source++) {
        uint32_t pixel = tint == UINT32_MAX ? *source : pixel_multiply(*source, tint);
        for (int end = int_min(count, x + run); x < end; x++)
            out[x] = pixel;
    }
}

void image_draw(const Image *image, const Image *picture, Point at, int zoom, Paint tint) {
    enum { STRIP = 256 };
    uint32_t stretched[STRIP];
    Rect area = image_clip(image, (Rect){at.x, at.y, picture->width * zoom, picture->height * zoom});
    for (int x = area.x; x < area.x + area.width; x += STRIP) {
        int count = int_min(STRIP, area.x + area.width - x);
        for (int y = area.y; y < area.y + area.height;) {
            int source_y = (y - at.y) / zoom;
            stretch_tinted(stretched, image_row(picture, source_y), x - at.x, count, zoom,
                           pixel_premultiply(tint));
            for (int i = 0; image->dim_paint && i < count; i++)
                stretched[i] = pixel_dimmed(stretched[i], image->dim_paint);
            for (int end = int_min(area.y + area.height, at.y + (source_y + 1) * zoom); y < end; y++)
                pixels_over(image_row(image, y) + x, stretched, count);
        }
    }
}

// Each pixel is stored as whole quads; whatever spills past it is covered by the next.
static void stretch(uint32_t *out, const uint32_t *source, int count, int zoom) {
    int x = 0;
    for (; x + zoom + QUAD <= count; x += zoom) {
        Quad pixel = quad_of(*source++);
        quad_store(out + x, pixel);
        for (int i = QUAD; i < zoom; i += QUAD)
            quad_store(out + x + i, pixel);
    }
    stretch_tinted(out + x, source, 0, count - x, zoom, UINT32_MAX);
}

void image_enlarge(const Image *image, const Image *source, Point corner, int zoom) {
    int ragged = int_min(image->width, (zoom - corner.x % zoom) % zoom);
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = image_row(image, y);
        if (y && (corner.y + y) % zoom) {
            memcpy(row, row - image->pitch, (size_t)image->width * sizeof *row);
            continue;
        }
        const uint32_t *from = image_row(source, (corner.y + y) / zoom);
        stretch_tinted(row, from, corner.x, ragged, zoom, UINT32_MAX);
        stretch(row + ragged, from + (corner.x + ragged) / zoom, image->width - ragged, zoom);
    }
}
