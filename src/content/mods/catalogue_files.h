// The translations that the game and its mods carry: the .po files in their locale/ folders.
#pragma once

#include "content/content.h"

typedef struct CatalogueFile {
    const char *name;  // within locale/, such as ru.po
    const char *shown; // as problems name it
    const char *path;  // within its source
    int layer;
} CatalogueFile;

// Catalogues are numbered in the order of their mods.
int content_catalogue_count(const Content *content);
CatalogueFile content_catalogue(const Content *content, int index);
// The file's bytes, for the caller to free; NULL if it cannot be read or its `*size` is above the limit.
void *content_read_catalogue(const Content *content, int index, int limit, size_t *size);
