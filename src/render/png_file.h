// PNG files, to and from Images whose pixels are not premultiplied.
#pragma once

#include "render/image.h"

#include <stdio.h>

// The caller frees its pixels. They are NULL, with the cause in SDL_GetError, if the bytes are no PNG or it
// is too large for a sprite.
Image png_file_decode(const void *bytes, size_t size);
// Makes the image opaque, and writes it.
bool png_file_write(const Image *image, FILE *file);
