#include "base/memory.h"

#include <stdalign.h>
#include <stdio.h>
#include <string.h>

enum { ARENA_BLOCK_BYTES = 64 * 1024, SMALLEST_CAPACITY = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *require(void *allocation) {
    if (!allocation) {
        fputs("sigildeep: out of memory\n", stderr);
        abort();
    }
    return allocation;
}

void *memory_alloc(int count, size_t size) {
    return require(calloc(count > 0 ? (size_t)count : 1, size));
}

void *memory_alloc_unset(int count, size_t size) {
    return require(malloc((count > 0 ? (size_t)count : 1) * size));
}

void *memory_reserve(void *items, int *capacity, int wanted, size_t size) {
    if (items && wanted <= *capacity)
        return items;
    int doubled = *capacity > 0 ? *capacity * 2 : SMALLEST_CAPACITY;
    *capacity = wanted > doubled ? wanted : doubled;
    return require(realloc(items, (size_t)*capacity * size));
}

void memory_remove(void *items, int *count, int index, size_t size) {
    unsigned char *gap = (unsigned char *)items + (size_t)index * size;
    --*count;
    memmove(gap, gap + size, (size_t)(*count - index) * size);
}

static size_t round_up(size_t size, size_t alignment) {
    return (size + alignment - 1) & ~(alignment - 1);
}

static void *take(Arena *arena, size_t size, size_t alignment) {
    ArenaBlock *block = arena->newest;
    if (!block || round_up(block->used, alignment) + size > block->size) {
        size_t room = size > ARENA_BLOCK_BYTES ? size : ARENA_BLOCK_BYTES;
        block = memory_alloc(1, sizeof *block + room);
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    block->used = round_up(block->used, alignment) + size;
    return block->bytes + block->used - size;
}

void *arena_alloc(Arena *arena, size_t size) {
    return take(arena, size, alignof(max_align_t));
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    return size ? memcpy(arena_alloc(arena, size), bytes, size) : NULL;
}

char *arena_copy_text(Arena *arena, const char *text, size_t length) {
    return memcpy(take(arena, length + 1, 1), text, length);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
