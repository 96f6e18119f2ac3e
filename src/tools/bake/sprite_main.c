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

static const SpriteSource *frame_of(const SpriteSet *set, const SpriteSource *first, int index) {
    return index ? sprite_set_find(set, first->id.name, index) : first;
}

// How much of a pose's margin is drawn on.
static int margin_used(const SpriteSource *frame, const SpritePalette *palette) {
    int used = 0;
    Rect whole = {0, 0, frame->width, frame->height};
    EACH_POINT (at, whole) {
        int side = frame->margin - int_min(at.x, frame->width - 1 - at.x);
        if (palette_colour(palette, *sprite_pixel(frame, at.x, at.y)))
            used = int_max(used, int_max(side, frame->margin - at.y / 2));
    }
    return used;
}

static void paint_frame(const Image *cell, const SpriteSource *frame, const SpritePalette *palette) {
    Point corner = {(cell->width - frame->width) / 2, cell->height - frame->height};
    Rect area = image_clip(cell, (Rect){corner.x, corner.y, frame->width, frame->height});
    EACH_POINT (at, area)
        image_row(cell, at.y)[at.x] =
            palette_colour(palette, *sprite_pixel(frame, at.x - corner.x, at.y - corner.y));
}

// The frames grow just enough to hold every pose.
static void write_strip(SpriteSet *set, const SpriteSource *first, const char *folder) {
    Origin target = {text_format(&set->arena, "%s/%s.png", folder, first->id.name)};
    int frames = count_frames(set, first);
    int margin = 0;
    for (int i = 0; i < frames; i++)
        margin = int_max(margin, margin_used(frame_of(set, first, i), &set->palette));
    int width = sprite_own_width(first) + 2 * margin;
    int height = first->height + width - first->width;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, frames * width, height, 32, SDL_PIXELFORMAT_RGBA8888);
    if (!picture)
        source_fail(target, "%s", SDL_GetError());
    Image strip = image_of_surface(picture);
    for (int i = 0; i < frames; i++) {
        Image cell = image_part(&strip, (Rect){i * width, 0, width, height});
        paint_frame(&cell, frame_of(set, first, i), &set->palette);
    }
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
