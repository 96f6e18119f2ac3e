// Draws a picture that fills the screen. Its glowing colours pulse and give off sparks.
#include "render/gfx/canvas_state.h"
#include "render/playback/motion.h"

enum { PULSE_MS = 3600, SPARK_MS = 4200, SPARK_RISE = 26, SPARK_RARITY = 28, SHADE_SHARE = 55 };
enum { LEAST_HEIGHT_SHOWN = 80, EDGE_FADE = 28 }; // a percent, and pixels of art

static void draw_spark(const Image *art, Point from, Colour colour, Millis now) {
    uint32_t own = scatter(from.x, from.y);
    if (own % SPARK_RARITY)
        return;
    float age = (float)((now + (own >> 8)) % SPARK_MS) / SPARK_MS;
    Rect spark = {from.x + (int)(9 * age * scatter_signed(from.y, from.x) + 2 * arch_of(3 * age)),
                  from.y - (int)(SPARK_RISE * age), 1, 1};
    image_fill(art, spark, paint_faded(colour, (int)(90 * arch_of(age))));
}

// A slow wave climbs through whatever glows.
static void animate_glow(const Image *art, const Sprite *sprite, Millis now) {
    Rect whole = {0, 0, art->width, art->height};
    EACH_POINT (at, whole) {
        if (!sprite->glows[at.y * sprite->strip.pitch + at.x])
            continue;
        uint32_t *pixel = &image_row(art, at.y)[at.x];
        float wave = arch_of(2 * (float)(now % PULSE_MS) / PULSE_MS + (float)at.y / 70);
        draw_spark(art, at, *pixel & WHITE, now);
        *pixel = paint_mix(*pixel, paint_opaque(WHITE), (int)(45 + 45 * wave));
    }
}

// Done before enlarging, where it costs a sixteenth as much.
static void darken(const Image *art, int dimming) {
    int reach = int_max(1, art->width * SHADE_SHARE / 100);
    for (int x = 0; x < reach; x++)
        image_fill(art, (Rect){x, 0, 1, art->height},
                   paint_faded(INK, int_min(62, 190 * (reach - x) / reach)));
    if (dimming)
        image_fill(art, (Rect){0, 0, art->width, art->height}, paint_faded(INK, dimming));
}

// For a screen so wide that covering it would cut off the picture's top and foot: its sides fade into ink.
static void widen(Image *art, int width) {
    if (width <= art->width)
        return;
    Image wide = image_new(width, art->height);
    int left = (width - art->width) / 2;
    image_fill(&wide, (Rect){0, 0, width, art->height}, paint_opaque(INK));
    image_draw(&wide, art, (Point){left, 0}, 1, paint_opaque(WHITE));
    for (int x = 0; x < EDGE_FADE; x++) {
        Paint ink = paint_faded(INK, 100 * (EDGE_FADE - x) / EDGE_FADE);
        image_fill(&wide, (Rect){left + x, 0, 1, art->height}, ink);
        image_fill(&wide, (Rect){left + art->width - 1 - x, 0, 1, art->height}, ink);
    }
    free(art->pixels);
    *art = wide;
}

void canvas_picture(Canvas *canvas, SpriteRef picture, int dimming, uint32_t now) {
    const Image *screen = &canvas->image;
    const Sprite *sprite = sprites_get(&canvas->sprites, picture);
    if (!sprite) {
        image_fill(screen, (Rect){0, 0, screen->width, screen->height}, paint_opaque(INK));
        return;
    }
    Image art = image_new(sprite->strip.width, sprite->strip.height);
    memcpy(art.pixels, sprite->strip.pixels, (size_t)art.width * (size_t)art.height * sizeof *art.pixels);
    animate_glow(&art, sprite, now);
    darken(&art, dimming);
    int zoom = int_max(int_divide_up(screen->width, art.width), int_divide_up(screen->height, art.height));
    if (100 * screen->height < LEAST_HEIGHT_SHOWN * art.height * zoom) {
        zoom = int_divide_up(screen->height, art.height);
        widen(&art, int_divide_up(screen->width, zoom));
    }
    Point spare = {art.width * zoom - screen->width, art.height * zoom - screen->height};
    image_enlarge(screen, &art, (Point){spare.x / 2, spare.y / 2}, zoom);
    free(art.pixels);
}
