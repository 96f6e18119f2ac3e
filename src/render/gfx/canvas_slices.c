// Draws a square sprite as a frame of any size. Its corners are kept, and its edges and middle repeat.
#include "render/gfx/canvas_state.h"

#include <string.h>

enum { UNITS_A_PIXEL = 2, OVERHANG_SHARE = 16 };

// How one axis of the sprite is spread over one axis of the frame.
typedef struct {
    int side, corner; // in the sprite's pixels
    int zoom, length; // on the canvas
    int end;          // the length of each corner there, which is cut short in a small frame
} Spread;

static Spread spread_over(int side, int zoom, int length) {
    return (Spread){side, side / 3, zoom, length, int_min(side / 3 * zoom, length / 2)};
}

static int period_of(Spread spread) {
    return (spread.side - 2 * spread.corner) * spread.zoom;
}

static void lay_row(uint32_t *line, const uint32_t *source, Spread across) {
    int middle = across.length - 2 * across.end;
    int laid = int_min(middle, period_of(across));
    for (int x = 0, from = 0; x < across.end; from++)
        for (int stop = int_min(across.end, x + across.zoom); x < stop; x++) {
            line[x] = source[from];
            line[across.length - 1 - x] = source[across.side - 1 - from];
        }
    line += across.end;
    for (int x = 0, from = across.corner; x < laid; from++)
        for (int stop = int_min(laid, x + across.zoom); x < stop; x++)
            line[x] = source[from];
    for (; laid < middle; laid *= 2)
        memcpy(line + laid, line, (size_t)int_min(laid, middle - laid) * sizeof *line);
}

// How far from its ends a row is translucent. What lies between is copied, which is quicker than blending.
static int translucent_reach(const uint32_t *source, Spread across) {
    int reach = 0;
    for (int x = 0; x < across.side; x++)
        if (source[x] >> 24 != 0xff)
            reach = int_max(reach, int_min(x + 1, across.side - x));
    return reach > across.corner ? across.length : reach * across.zoom;
}

// One row of the sprite, spread across the frame.
typedef struct {
    const Image *image;
    Rect frame, shown;
    uint32_t *line;
    int solid_from, solid_to; // within what is shown
} Band;

static void put_rows(const Band *band, int start, int stop) {
    const uint32_t *line = band->line + (band->shown.x - band->frame.x);
    int from = band->solid_from;
    int to = band->solid_to;
    int bottom = int_min(band->frame.y + stop, rect_bottom(band->shown));
    for (int y = int_max(band->frame.y + start, band->shown.y); y < bottom; y++) {
        uint32_t *row = image_row(band->image, y) + band->shown.x;
        pixels_over(row, line, from);
        memcpy(row + from, line + from, (size_t)(to - from) * sizeof *row);
        pixels_over(row + to, line + to, band->shown.width - to);
    }
}

static void put_wherever_it_falls(const Band *band, int row, Spread down) {
    int from_edge = int_min(row, down.side - 1 - row);
    int start = from_edge * down.zoom;
    int stop = int_min(start + down.zoom, down.end);
    if (row < down.corner)
        put_rows(band, start, stop);
    else if (from_edge < down.corner)
        put_rows(band, down.length - stop, down.length - start);
    else
        for (int y = down.end + (row - down.corner) * down.zoom; y < down.length - down.end;
             y += period_of(down))
            put_rows(band, y, int_min(y + down.zoom, down.length - down.end));
}

static int zoom_of(const Canvas *canvas) {
    return int_max(1, (int)(UNITS_A_PIXEL * canvas->scale + 0.3F));
}

Rect canvas_slices_solid(Canvas *canvas, SpriteRef sprite, Rect rect) {
    const Sprite *found = sprites_get(&canvas->sprites, sprite);
    if (!found)
        return (Rect){0};
    int side = found->strip.height;
    int reach = 0;
    EACH_POINT (at, sprite_frame_rect(found, 0))
        if (image_row(&found->strip, at.y)[at.x] >> 24 != 0xff)
            reach = int_max(reach, int_min(int_min(at.x + 1, side - at.x), int_min(at.y + 1, side - at.y)));
    int pixels = (reach - side / OVERHANG_SHARE) * zoom_of(canvas);
    int inset = 1 + (int)ceilf((float)pixels / canvas->scale);
    return reach > side / 3 ? (Rect){0} : rect_grown(rect, -inset);
}

bool canvas_slices(Canvas *canvas, SpriteRef sprite, Rect rect) {
    const Sprite *found = sprites_get(&canvas->sprites, sprite);
    if (!found)
        return false;
    int side = found->strip.height;
    int zoom = zoom_of(canvas);
    Band band = {&canvas->image, rect_grown(canvas_rect_pixels(canvas, rect), side / OVERHANG_SHARE * zoom)};
    band.shown = image_clip(band.image, band.frame);
    if (band.shown.width <= 0 || band.shown.height <= 0)
        return true;
    Spread across = spread_over(side, zoom, band.frame.width);
    Spread down = spread_over(side, zoom, band.frame.height);
    int skipped = band.shown.x - band.frame.x;
    band.line = memory_alloc_unset(across.length, sizeof *band.line);
    for (int row = 0; row < side; row++) {
        const uint32_t *source = image_row(&found->strip, row);
        if (!row || memcmp(source, source - found->strip.pitch, (size_t)side * sizeof *source) != 0) {
            int reach = translucent_reach(source, across);
            lay_row(band.line, source, across);
            band.solid_from = int_clamp(reach - skipped, 0, band.shown.width);
            band.solid_to = int_clamp(across.length - reach - skipped, band.solid_from, band.shown.width);
        }
        put_wherever_it_falls(&band, row, down);
    }
    free(band.line);
    return true;
}
