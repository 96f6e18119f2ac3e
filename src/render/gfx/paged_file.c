#include "render/gfx/paged_file.h"

#include "base/memory.h"

#include <string.h>

// A page takes memory only once it is used, and Latin letters use few.
enum { PAGE_BYTES = 4096, PAGES = 127 };

typedef struct {
    Sint64 start;
    size_t length; // 0 while unused
    char *bytes;
} Page;

typedef struct {
    SDL_RWops *file;
    Sint64 size, at;
    Page pages[PAGES];
} PagedFile;

static PagedFile *paged_of(const SDL_RWops *stream) {
    return stream->hidden.unknown.data1;
}

static Sint64 SDLCALL paged_size(SDL_RWops *stream) {
    return paged_of(stream)->size;
}

static Sint64 SDLCALL paged_seek(SDL_RWops *stream, Sint64 offset, int whence) {
    PagedFile *paged = paged_of(stream);
    offset += whence == RW_SEEK_CUR ? paged->at : whence == RW_SEEK_END ? paged->size : 0;
    return offset < 0 ? SDL_SetError("cannot seek before the start") : (paged->at = offset);
}

static size_t read_through(const PagedFile *paged, Sint64 start, void *to, size_t length) {
    return SDL_RWseek(paged->file, start, RW_SEEK_SET) < 0 ? 0 : SDL_RWread(paged->file, to, 1, length);
}

// As far as the end of one page.
static size_t read_page(PagedFile *paged, char *to, size_t length) {
    Page *page = &paged->pages[paged->at / PAGE_BYTES % PAGES];
    size_t within = (size_t)(paged->at % PAGE_BYTES);
    Sint64 start = paged->at - (Sint64)within;
    if (!page->length || page->start != start) {
        page->start = start;
        page->bytes = page->bytes ? page->bytes : memory_alloc_unset(PAGE_BYTES, 1);
        page->length = read_through(paged, start, page->bytes, PAGE_BYTES);
    }
    length = within < page->length ? SDL_min(length, page->length - within) : 0;
    memcpy(to, page->bytes + within, length);
    return length;
}

// Whole tables are read only once, so they go past the pages.
static size_t SDLCALL paged_read(SDL_RWops *stream, void *to, size_t size, size_t count) {
    PagedFile *paged = paged_of(stream);
    size_t done = 0;
    for (size_t got = 1; got && done < size * count; done += got) {
        size_t left = size * count - done;
        got = left > PAGE_BYTES ? read_through(paged, paged->at, (char *)to + done, left)
                                : read_page(paged, (char *)to + done, left);
        paged->at += (Sint64)got;
    }
    return size ? done / size : 0;
}

static int SDLCALL paged_close(SDL_RWops *stream) {
    int result = SDL_RWclose(paged_of(stream)->file);
    for (int i = 0; i < PAGES; i++)
        free(paged_of(stream)->pages[i].bytes);
    free(paged_of(stream));
    SDL_FreeRW(stream);
    return result;
}

SDL_RWops *paged_file_over(SDL_RWops *file) {
    SDL_RWops *stream = file ? SDL_AllocRW() : NULL;
    if (!stream)
        return file;
    PagedFile *paged = memory_alloc(1, sizeof *paged);
    paged->file = file;
    paged->size = SDL_RWsize(file);
    *stream = (SDL_RWops){.size = paged_size, .seek = paged_seek, .read = paged_read, .close = paged_close};
    stream->hidden.unknown.data1 = paged;
    return stream;
}
