#include "base/name_map.h"

#include "base/geometry.h"
#include "base/rng.h"

enum { FIRST_CAPACITY = 64 };

typedef struct NameSlot {
    const char *name;
    int length;
    int value;
} NameSlot;

// Up to eight bytes as one number. From four on, two halves that may overlap are quicker than a loop.
static uint64_t chunk_at(const char *at, int length) {
    uint32_t halves[2] = {0};
    if (length >= 4) {
        memcpy(&halves[0], at, 4);
        memcpy(&halves[1], at + length - 4, 4);
    } else {
        for (int i = 0; i < length; i++)
            halves[0] = halves[0] << 8 | (unsigned char)at[i];
    }
    return (uint64_t)halves[0] << 32 | halves[1];
}

static uint32_t hash_name(Span name) {
    const uint64_t case_bits = UINT64_C(0x2020202020202020);
    uint64_t hash = (uint64_t)name.length;
    for (int i = 0; i < name.length; i += 8)
        hash = hash_mix(hash, chunk_at(name.start + i, int_min(8, name.length - i)) | case_bits);
    return (uint32_t)hash;
}

// Nearly every name is written in the case that it was given in.
static bool holds(const NameSlot *slot, Span name) {
    return slot->length == name.length &&
           (!name.length || memcmp(slot->name, name.start, (size_t)name.length) == 0 ||
            span_is(name, slot->name));
}

// The name's slot, or the empty one where it belongs.
static NameSlot *find_slot(const NameMap *map, Span name) {
    for (uint32_t probe = hash_name(name);; probe++) {
        NameSlot *slot = &map->slots[probe & (uint32_t)(map->capacity - 1)];
        if (!slot->name || holds(slot, name))
            return slot;
    }
}

static void grow(NameMap *map) {
    NameMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->slots = memory_alloc(map->capacity, sizeof *map->slots);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *find_slot(map, (Span){old.slots[i].name, old.slots[i].length}) = old.slots[i];
    free(old.slots);
}

void name_map_set(NameMap *map, const char *name, int value) {
    if (map->count * 2 >= map->capacity)
        grow(map);
    Span span = span_of(name);
    NameSlot *slot = find_slot(map, span);
    map->count += !slot->name;
    *slot = (NameSlot){name, span.length, value};
}

int name_map_get(const NameMap *map, Span name) {
    return map->count ? find_slot(map, name)->value : 0;
}

void name_map_suggest(const NameMap *map, Suggestion *suggestion) {
    for (int i = 0; i < map->capacity; i++)
        if (map->slots[i].name)
            suggestion_offer(suggestion, map->slots[i].name);
}

void name_map_free(NameMap *map) {
    free(map->slots);
    *map = (NameMap){0};
}
