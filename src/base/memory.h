// Allocation, arenas and growable lists. Running out of memory ends the program, so nothing here returns
// NULL.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed storage for `count` elements; release it with free().
void *memory_alloc(int count, size_t size);
// The same, not zeroed.
void *memory_alloc_unset(int count, size_t size);
// Returns `items`, moved if need be, with room for `wanted` elements. New room is not zeroed.
void *memory_reserve(void *items, int *capacity, int wanted, size_t size);

// Many small allocations that are released together. A zeroed Arena is empty.
typedef struct {
    struct ArenaBlock *newest;
} Arena;

void *arena_alloc(Arena *arena, size_t size);                   // zeroed
void *arena_copy(Arena *arena, const void *bytes, size_t size); // NULL if there are none
char *arena_copy_text(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);

// A read-only run of elements that something else owns.
#define LIST(Type)                                                                                           \
    struct {                                                                                                 \
        const Type *items;                                                                                   \
        int count;                                                                                           \
    }

// A growable list that owns its elements. Zeroed is empty. Pushing may move the elements.
#define VEC(Type)                                                                                            \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count;                                                                                           \
        int capacity;                                                                                        \
    }

// NOLINTBEGIN(bugprone-sizeof-expression): the elements may be pointers
#define VEC_RESERVE(vec, wanted)                                                                             \
    ((vec).items = memory_reserve((vec).items, &(vec).capacity, (wanted), sizeof *(vec).items))
#define VEC_PUSH(vec, ...) (VEC_RESERVE(vec, (vec).count + 1), (vec).items[(vec).count++] = (__VA_ARGS__))
#define VEC_FREE(vec) (free((vec).items), (vec).items = NULL, (vec).count = (vec).capacity = 0)

// These two work on anything with `items` and `count`, fixed arrays included.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a declarator
#define EACH(Type, name, list)                                                                               \
    for (Type *name = (list).count ? (list).items : NULL; name;                                              \
         name = name + 1 < (list).items + (list).count ? name + 1 : NULL)
// NOLINTEND(bugprone-macro-parentheses)
#define REMOVE_AT(list, index) memory_remove((list).items, &(list).count, (index), sizeof *(list).items)
// NOLINTEND(bugprone-sizeof-expression)

// Removes one element and keeps the order of the rest.
void memory_remove(void *items, int *count, int index, size_t size);
