#include "render/font_file.h"

#include "base/geometry.h"
#include "base/memory.h"

enum { BLOCK = 2048 };

typedef struct {
    SDL_RWops *file;
    int size, position;
    char **blocks; // each is NULL until it is read
} FontFile;

static FontFile *font_of(SDL_RWops *stream) {
    return stream->hidden.unknown.data1;
}

static Sint64 measure(SDL_RWops *stream) {
    return font_of(stream)->size;
}

static Sint64 seek(SDL_RWops *stream, Sint64 offset, int whence) {
    FontFile *font = font_of(stream);
    const int origins[] = {[RW_SEEK_SET] = 0, [RW_SEEK_CUR] = font->position, [RW_SEEK_END] = font->size};
    font->position = (int)SDL_clamp(origins[whence] + offset, 0, font->size);
    return font->position;
}

static int read_directly(const FontFile *font, int from, void *out, int bytes) {
    SDL_RWseek(font->file, from, RW_SEEK_SET);
    return (int)SDL_RWread(font->file, out, 1, (size_t)bytes);
}

// Stops at the end of a block.
static int read_kept(FontFile *font, int from, void *out, int bytes) {
    char **block = &font->blocks[from / BLOCK];
    if (!*block) {
        *block = memory_alloc(BLOCK, 1);
        read_directly(font, from - from % BLOCK, *block, BLOCK);
    }
    bytes = int_min(bytes, BLOCK - from % BLOCK);
    memcpy(out, *block + from % BLOCK, (size_t)bytes);
    return bytes;
}

static size_t read_items(SDL_RWops *stream, void *out, size_t size, size_t count) {
    FontFile *font = font_of(stream);
    int bytes = (int)SDL_min(size * count, (size_t)(font->size - font->position));
    int done = 0;
    if (bytes > BLOCK) // a whole table, which its reader keeps
        done = read_directly(font, font->position, out, bytes);
    while (bytes <= BLOCK && done < bytes)
        done += read_kept(font, font->position + done, (char *)out + done, bytes - done);
    font->position += done;
    return done ? (size_t)done / size : 0;
}

static int close_stream(SDL_RWops *stream) {
    FontFile *font = font_of(stream);
    int status = SDL_RWclose(font->file);
    for (int i = 0; i <= font->size / BLOCK; i++)
        free(font->blocks[i]);
    free(font->blocks);
    free(font);
    free(stream);
    return status;
}

SDL_RWops *font_file_open(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file)
        return NULL;
    int size = int_max(0, (int)SDL_RWsize(file));
    FontFile *font = memory_alloc(1, sizeof *font);
    *font = (FontFile){file, size, .blocks = memory_alloc(size / BLOCK + 1, sizeof *font->blocks)};
    SDL_RWops *stream = memory_alloc(1, sizeof *stream);
    *stream = (SDL_RWops){measure, seek, read_items, .close = close_stream, .hidden.unknown.data1 = font};
    return stream;
}
