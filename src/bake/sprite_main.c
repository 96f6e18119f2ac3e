// bake-sprites: turns the text sprites into one PNG each, with frames side by side.
#include "bake/sprite_set.h"
#include "base/text.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, CHANNELS = 4 };

static int count_frames(const SpriteSet *set, const Sprite *first) {
    int count = 1;
    while (sprites_find(set, first->id.name, count))
        count++;
    return count;
}

static void paint_row(png_bytep out, const Sprite *frame, int y, const SpritePalette *palette) {
    for (int x = 0; x < frame->width; x++, out += CHANNELS)
        png_save_uint_32(out, palette_colour(palette, *sprite_pixel(frame, x, y)));
}

static void fail_to_write(png_structp png, png_const_charp cause) {
    source_fail(*(const Origin *)png_get_error_ptr(png), "%s", cause);
}

static void write_strip(SpriteSet *set, const Sprite *first, const char *folder) {
    Origin target = {text_format(&set->arena, "%s/%s.png", folder, first->id.name)};
    int frames = count_frames(set, first);
    FILE *file = fopen(target.file, "wb");
    if (!file)
        source_fail(target, "%s", strerror(errno));
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &target, fail_to_write, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, (png_uint_32)(frames * first->width), (png_uint_32)first->height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    size_t frame_bytes = (size_t)first->width * CHANNELS;
    png_bytep row = memory_alloc(frames, frame_bytes);
    for (int y = 0; y < first->height; y++) {
        for (int i = 0; i < frames; i++)
            paint_row(row + (size_t)i * frame_bytes, i ? sprites_find(set, first->id.name, i) : first, y,
                      &set->palette);
        png_write_row(png, row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    free(row);
    if (fclose(file) != 0)
        source_fail(target, "%s", strerror(errno));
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
