#include "render/png_file.h"

#include <png.h>

enum { PIXEL_FORMAT = SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB };

Image png_file_decode(const void *bytes, size_t size) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    Image image = {0};
    if (!png_image_begin_read_from_memory(&png, bytes, size)) {
        SDL_SetError("%s", size ? png.message : "the file is empty or unreadable");
    } else if (png.width > WIDEST_PICTURE || png.height > TALLEST_PICTURE) {
        SDL_SetError("it is larger than %dx%d", WIDEST_PICTURE, TALLEST_PICTURE);
    } else {
        png.format = PIXEL_FORMAT;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as paint programs mean it; libpng would take it for linear
        image = image_new((int)png.width, (int)png.height);
        if (!png_image_finish_read(&png, NULL, image.pixels, 0, NULL)) {
            SDL_SetError("%s", png.message);
            free(image.pixels);
            image = (Image){0};
        }
    }
    png_image_free(&png);
    return image;
}

bool png_file_write(const Image *image, FILE *file) {
    Rect whole = {0, 0, image->width, image->height};
    EACH_POINT (at, whole)
        image_row(image, at.y)[at.x] |= paint_opaque(0);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PIXEL_FORMAT,
                     .flags = PNG_IMAGE_FLAG_FAST};
    return png_image_write_to_stdio(&png, file, false, image->pixels, image->pitch * 4, NULL);
}
