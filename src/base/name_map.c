#include "base/name_map.h"

enum { FIRST_CAPACITY = 64 };

typedef struct NameSlot {
    const char *name;
    uint32_t hash;
    int value;
} NameSlot;

static uint32_t hash_name(Span name) {
    uint32_t hash = 2166136261U;
    for (int i = 0; i < name.length; i++)
        hash = (hash ^ ((unsigned char)name.start[i] | 0x20U)) * 16777619U; // that bit is a letter's case
    return hash;
}

// The name's slot, or the empty one where it belongs.
static NameSlot *find_slot(const NameMap *map, Span name, uint32_t hash) {
    for (uint32_t probe = hash;; probe++) {
        NameSlot *slot = &map->slots[probe & (uint32_t)(map->capacity - 1)];
        if (!slot->name || (slot->hash == hash && span_is(name, slot->name)))
            return slot;
    }
}

static void grow(NameMap *map) {
    NameMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->slots = memory_alloc(map->capacity, sizeof *map->slots);
    uint32_t mask = (uint32_t)(map->capacity - 1);
    for (int i = 0; i < old.capacity; i++) {
        if (!old.slots[i].name)
            continue;
        uint32_t probe = old.slots[i].hash; // the names all differ, so none need be read
        while (map->slots[probe & mask].name)
            probe++;
        map->slots[probe & mask] = old.slots[i];
    }
    free(old.slots);
}

void name_map_set(NameMap *map, const char *name, int value) {
    if (map->count * 2 >= map->capacity)
        grow(map);
    Span span = span_of(name);
    uint32_t hash = hash_name(span);
    NameSlot *slot = find_slot(map, span, hash);
    map->count += !slot->name;
    *slot = (NameSlot){name, hash, value};
}

int name_map_get(const NameMap *map, Span name) {
    return map->count ? find_slot(map, name, hash_name(name))->value : 0;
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
