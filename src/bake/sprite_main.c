// bake-sprites: turns the text sprites into one PNG each, with frames side by side.
#include "bake/sprite_set.h"
#include "base/text.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2, BITS_PER_PIXEL = 32 };

static int count_frames(const SpriteSet *set, const Sprite *first) {
    int count = 1;
    while (sprites_find(set, first->id.name, count))
        count++;
    return count;
}

static void paint_frame(SDL_Surface *strip, int index, const Sprite *frame, const SpritePalette *palette) {
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            SDL_Rect pixel = {index * frame->width + x, y, 1, 1};
            SDL_FillRect(strip, &pixel, palette_colour(palette, *sprite_pixel(frame, x, y)));
        }
}

static void write_strip(SpriteSet *set, const Sprite *first, const char *folder) {
    Origin target = {text_format(&set->arena, "%s/%s.png", folder, first->id.name)};
    int frames = count_frames(set, first);
    SDL_Surface *strip = SDL_CreateRGBSurfaceWithFormat(0, frames * first->width, first->height,
                                                        BITS_PER_PIXEL, SDL_PIXELFORMAT_RGBA8888);
    if (!strip)
        source_fail(target, "%s", SDL_GetError());
    for (int i = 0; i < frames; i++)
        paint_frame(strip, i, i == 0 ? first : sprites_find(set, first->id.name, i), &set->palette);
    if (IMG_SavePNG(strip, target.file) != 0)
        source_fail(target, "%s", IMG_GetError());
    SDL_FreeSurface(strip);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: bake-sprites SOURCE_DIR OUT_DIR\n"
              "Reads SOURCE_DIR/palette.txt and SOURCE_DIR/sprites/*.txt. OUT_DIR must exist.\n",
              stderr);
        return EXIT_USAGE;
    }
    SpriteSet set = {0};
    sprites_parse(&set, argv[1]);
    sprites_finish(&set);
    EACH (const Sprite, sprite, set.sprites)
        if (sprite->id.frame == SPRITE_STILL || sprite->id.frame == 0)
            write_strip(&set, sprite, argv[2]);
    sprites_free(&set);
    return EXIT_SUCCESS;
}
