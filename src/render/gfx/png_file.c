#include "render/gfx/png_file.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>

enum { SIZE_OFFSET = 16 }; // in the file, where the width is followed by the height

// SDL2_image has no limit of its own, and a small file can ask for gigabytes.
static bool is_sprite_sized(SDL_RWops *file) {
    SDL_RWseek(file, SIZE_OFFSET, RW_SEEK_SET);
    unsigned width = SDL_ReadBE32(file);
    unsigned height = SDL_ReadBE32(file);
    SDL_RWseek(file, 0, RW_SEEK_SET);
    if (width <= WIDEST_PICTURE && height <= TALLEST_PICTURE)
        return true;
    SDL_SetError("this picture is %ux%u; the most is %dx%d", width, height, WIDEST_PICTURE, TALLEST_PICTURE);
    return false;
}

// Only as a PNG: IMG_Load would guess the type from the bytes, and run any of its other decoders.
static SDL_Surface *load(const void *bytes, size_t size) {
    SDL_RWops *file = size ? SDL_RWFromConstMem(bytes, (int)size) : NULL;
    SDL_Surface *picture = NULL;
    if (!file)
        SDL_SetError("the file is empty or unreadable");
    else if (!IMG_isPNG(file))
        SDL_SetError("this is not a PNG picture, whatever its name: export it as one");
    else if (is_sprite_sized(file))
        picture = IMG_LoadPNG_RW(file);
    if (file)
        SDL_RWclose(file);
    return picture;
}

Image png_file_decode(const void *bytes, size_t size) {
    SDL_Surface *loaded = load(bytes, size);
    SDL_Surface *converted = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    Image image = {0};
    if (converted) {
        Image source = image_of_surface(converted);
        image = image_new(source.width, source.height);
        for (int y = 0; y < image.height; y++)
            memcpy(image_row(&image, y), image_row(&source, y), (size_t)image.width * sizeof *image.pixels);
    }
    SDL_FreeSurface(converted);
    SDL_FreeSurface(loaded);
    return image;
}

static bool write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        SDL_SetError("%s", strerror(errno));
    return written;
}

// Encoded in memory first, because IMG_SavePNG reports success on a full disk.
bool png_file_write(SDL_Surface *picture, const char *path) {
    int room = (picture->w + 1) * picture->h * 5 + 1024; // more than even uncompressed pixels take
    char *bytes = memory_alloc_unset(room, 1);
    SDL_RWops *stream = SDL_RWFromMem(bytes, room);
    bool written = stream && IMG_SavePNG_RW(picture, stream, false) == 0 &&
                   write_bytes(path, bytes, (size_t)SDL_RWtell(stream));
    if (stream)
        SDL_RWclose(stream);
    free(bytes);
    return written;
}
