#include "base/slots.h"

#include <string.h>

enum { SLOT, GENERATION };

static int *handle_at(void *items, size_t size, int slot) {
    return (void *)((unsigned char *)items + (size_t)slot * size);
}

void *slots_take(void *items, int *count, int *first_free, size_t size, int generation) {
    int slot = *first_free;
    while (slot < *count && handle_at(items, size, slot)[GENERATION])
        slot++;
    if (slot == *count)
        ++*count;
    *first_free = slot + 1;
    int *handle = memset(handle_at(items, size, slot), 0, size);
    handle[SLOT] = slot;
    handle[GENERATION] = generation;
    return handle;
}

void slots_release(void *items, int *first_free, size_t size, int slot) {
    memset(handle_at(items, size, slot), 0, size);
    if (slot < *first_free)
        *first_free = slot;
}
