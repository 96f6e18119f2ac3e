// A Canvas's insides, for the render layer's own files, which also draw in pixels.
#pragma once

#include "render/gfx/sprites.h"
#include "render/gfx/typeset.h"

#include <math.h>

struct Canvas {
    Image image;
    float scale; // pixels to a layout unit
    float fit;   // the largest scale that the image has room for
    CanvasStyle style;
    Sprites sprites;
    Typeset *typeset;
    Translator *translator;
    Arena scratch;
};

static inline int canvas_pixels(const Canvas *canvas, int units) {
    return (int)floorf((float)units * canvas->scale + 0.5F);
}

static inline Point canvas_to_pixels(const Canvas *canvas, Point point) {
    return (Point){canvas_pixels(canvas, point.x), canvas_pixels(canvas, point.y)};
}

// Edges are rounded, not sizes, so that rectangles which touch in layout units touch in pixels.
static inline Rect canvas_rect_pixels(const Canvas *canvas, Rect rect) {
    Point start = canvas_to_pixels(canvas, (Point){rect.x, rect.y});
    Point end = canvas_to_pixels(canvas, (Point){rect.x + rect.width, rect.y + rect.height});
    return (Rect){start.x, start.y, end.x - start.x, end.y - start.y};
}

// Rounded down, so that thin lines stay thin, but never to nothing.
static inline int canvas_stroke(const Canvas *canvas, int units) {
    return int_max(1, (int)((float)units * canvas->scale));
}

// A paint that carries a meaning, as this player can best tell it.
static inline Paint paint_cue(Paint paint, bool colour_safe) {
    uint32_t red = paint >> 16 & 0xff;
    uint32_t green = paint >> 8 & 0xff;
    bool is_green = green > red + 24 && green > (paint & 0xff) + 40;
    if (!colour_safe || !is_green)
        return paint;
    return (paint & 0xff00ff00U) | red * 3 / 4 << 16 | (uint32_t)int_min(0xff, (int)green * 4 / 3);
}
