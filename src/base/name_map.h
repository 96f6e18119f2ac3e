// A hash table from names, in any letter case, to numbers other than 0.
#pragma once

#include "base/text.h"

// Zeroed is empty. Borrows the names.
typedef struct {
    struct NameSlot *slots;
    int count, capacity;
} NameMap;

void name_map_set(NameMap *map, const char *name, int value);
int name_map_get(const NameMap *map, Span name); // 0 if there is none
void name_map_suggest(const NameMap *map, Suggestion *suggestion);
void name_map_free(NameMap *map);
