// Storage addressed by handles. An element starts with its own handle, `self`, a struct of two ints: `slot`
// and `generation`. Generation 0 marks a free slot, and no generation is used twice, so a stale handle finds
// nothing.
#pragma once

#include "base/memory.h"

// `first_free` is only a hint: no slot below it is free. Taking a slot may move the elements.
#define SLOTS(Type)                                                                                          \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count;                                                                                           \
        int capacity;                                                                                        \
        int first_free;                                                                                      \
    }

#define SLOTS_FIND(slots, handle)                                                                            \
    ((handle).generation && (handle).slot >= 0 && (handle).slot < (slots).count &&                           \
             (slots).items[(handle).slot].self.generation == (handle).generation                             \
         ? &(slots).items[(handle).slot]                                                                     \
         : NULL)

// The lowest free slot, zeroed but for its handle.
#define SLOTS_TAKE(slots, generation)                                                                        \
    (VEC_RESERVE(slots, (slots).count + 1),                                                                  \
     slots_take((slots).items, &(slots).count, &(slots).first_free, sizeof *(slots).items, (generation)))

#define SLOTS_RELEASE(slots, slot)                                                                           \
    slots_release((slots).items, &(slots).first_free, sizeof *(slots).items, (slot))

void *slots_take(void *items, int *count, int *first_free, size_t size, int generation);
void slots_release(void *items, int *first_free, size_t size, int slot);
