// bake-sprites: turns the text sprites into one PNG each, with frames side by side.
#include "base/text.h"
#include "render/gfx/png_file.h"
#include "tools/bake/sprite_set.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static int count_frames(const SpriteSet *set, const SpriteSource *first) {
    int count = 1;
    while (sprite_set_find(set, first->id.name, count))
        count++;
    return count;
}

static void paint_frame(const Image *strip, int index, const SpriteSource *frame,
                        const SpritePalette *palette) {
    Rect whole = {0, 0, frame->width, frame->height};
    EACH_POINT (at, whole)
        image_row(strip, at.y)[index * frame->width + at.x] =
            palette_colour(palette, *sprite_pixel(frame, at.x, at.y));
}

static void write_strip(SpriteSet *set, const SpriteSource *first, const char *folder) {
    Origin target = {text_format(&set->arena, "%s/%s.png", folder, first->id.name)};
    int frames = count_frames(set, first);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, frames * first->width, first->height, 32, SDL_PIXELFORMAT_RGBA8888);
    if (!picture)
        source_fail(target, "%s", SDL_GetError());
    Image strip = image_of_surface(picture);
    for (int i = 0; i < frames; i++)
        paint_frame(&strip, i, i ? sprite_set_find(set, first->id.name, i) : first, &set->palette);
    if (!png_file_write(picture, target.file))
        source_fail(target, "%s", SDL_GetError());
    SDL_FreeSurface(picture);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: bake-sprites SOURCE_DIR OUT_DIR\n"
              "Reads SOURCE_DIR/palette.txt and SOURCE_DIR/sprites/*.txt. OUT_DIR must exist.\n",
              stderr);
        return EXIT_USAGE;
    }
    SpriteSet set = {0};
    sprite_set_parse(&set, argv[1]);
    sprite_set_finish(&set);
    EACH (const SpriteSource, sprite, set.sprites)
        if (sprite->id.frame == SPRITE_STILL || sprite->id.frame == 0)
            write_strip(&set, sprite, argv[2]);
    sprite_set_free(&set);
    return EXIT_SUCCESS;
}
