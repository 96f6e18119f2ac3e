// A Canvas's insides, for the render layer's own files, which also draw in pixels.
#pragma once

#include "render/sprites.h"
#include "render/typeset.h"

#include <math.h>

struct Canvas {
    Image image;
    float scale; // pixels to a layout unit
    Sprites sprites;
    Typeset *typeset;
};

static inline int canvas_pixels(const Canvas *canvas, int units) {
    return (int)floorf((float)units * canvas->scale + 0.5F);
}

static inline Point canvas_to_pixels(const Canvas *canvas, Point point) {
    return (Point){canvas_pixels(canvas, point.x), canvas_pixels(canvas, point.y)};
}

// Rounded down, so that thin lines stay thin, but never to nothing.
static inline int canvas_stroke(const Canvas *canvas, int units) {
    return int_max(1, (int)((float)units * canvas->scale));
}
