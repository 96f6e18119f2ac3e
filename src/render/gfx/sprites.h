// The Content's pictures, each decoded when it is first drawn.
#pragma once

#include "render/gfx/image.h"

typedef struct {
    Image strip;    // premultiplied; its height is the side of one frame
    uint8_t *glows; // for each pixel of the strip, whether its colour ignores darkness
    bool has_glow;
    int frames;
    Colour hue;   // the first frame's average, with vivid colours counting most
    int headroom; // clear rows above the first frame
    int reach;    // columns from its middle to the furthest that is drawn
} Sprite;

// Zeroed but for `content` is ready to use. Owns the sprites.
typedef struct {
    const Content *content;
    ThemeRef theme; // whose stone ramp is applied
    Sprite *items;
} Sprites;

void sprites_free(Sprites *sprites);
// Changing the theme frees every sprite handed out so far.
void sprites_set_theme(Sprites *sprites, ThemeRef theme);
// NULL for sprite 0. A file that cannot be decoded is reported once and gives a chequered placeholder.
const Sprite *sprites_get(Sprites *sprites, SpriteRef ref);

// `frame` wraps around.
Rect sprite_frame_rect(const Sprite *sprite, int frame);
Image sprite_frame(const Sprite *sprite, int frame);
