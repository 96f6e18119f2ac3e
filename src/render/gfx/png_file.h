// PNG files, through SDL2_image, to and from Images whose pixels are not premultiplied.
#pragma once

#include "render/gfx/image.h"

// The caller frees its pixels. They are NULL, with the cause in SDL_GetError, if the bytes are no PNG or it
// is too large for a sprite.
Image png_file_decode(const void *bytes, size_t size);
// False, with the cause in SDL_GetError, unless the whole file was written.
bool png_file_write(SDL_Surface *picture, const char *path);
