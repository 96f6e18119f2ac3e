// Puts sprites into the art image, before it is lit.
#pragma once

#include "render/map/viewport.h"

// Art pixels by which a standing figure's top leans right, and by which it sinks at the waist.
typedef struct {
    int lean, crouch;
} Bend;

// How a sprite is drawn. A zeroed Brush draws it unchanged, to be lit as floor.
typedef struct {
    unsigned material;    // Material bits, for pixels that are at least half opaque
    bool shows_glow;      // the sprite's glow colours are drawn unlit
    bool flipped, tinted; // flipped left to right
    Rgb tint;
    int flash, fade; // toward white, and away; both out of 256
    Colour flat;     // unless 0, replaces every colour
    Bend bend;
} Brush;

// The brush for something that gives its own light. Out of sight it is shaded like any scenery.
Brush brush_glowing(CellSight sight, unsigned material);
// The brush for a creature or an item. It is tinted by the light at `position` but never shaded, so it stays
// readable in the dark.
Brush brush_figure(const Viewport *viewport, Position position);

// `part` is a rectangle of the sprite's strip, and `at` its top left in the art image.
void brush_part(const Viewport *viewport, const Sprite *sprite, Rect part, Point at, const Brush *brush);
// The rest draw nothing for a NULL sprite. `centre` is that of the cell: a large sprite stands on the cell's
// bottom edge, or is centred on it.
void brush_standing(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                    const Brush *brush);
void brush_centred(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                   const Brush *brush);
// Turned from pointing right to pointing along `heading`, which is one cell long.
void brush_turned(const Viewport *viewport, const Sprite *sprite, int frame, Point centre, Position heading,
                  const Brush *brush);
// The ring of pixels around what brush_standing would draw.
void brush_outline(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                   const Brush *brush, Colour colour);
// What brush_standing would draw, coming apart from the top as `progress` goes from 0 to 1.
void brush_crumbled(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                    const Brush *brush, float progress);
// A circle on the ground.
void brush_ring(const Viewport *viewport, Point centre, float radius, Colour colour, int strength);

// A pixel of the lit picture under some premultiplied paint. It keeps its material.
static inline uint32_t pixel_painted(uint32_t pixel, uint32_t paint) {
    return (pixel_over(paint, pixel) & WHITE) | (pixel & ~(uint32_t)WHITE);
}

// `strength` of the colour, out of 256, over what is there.
void brush_speck(const Viewport *viewport, Point at, Colour colour, int strength);
void brush_dot(const Viewport *viewport, Point at, Colour colour, unsigned material);
// Multiplies the colours in a rectangle by `factor` out of 256.
void brush_darken(const Viewport *viewport, Rect rect, int factor);
void brush_shadow(const Viewport *viewport, Point centre, int half_width);
// The shadow of a sprite that stands in the cell with that centre.
void brush_drop_shadow(const Viewport *viewport, const Sprite *sprite, Point centre);
