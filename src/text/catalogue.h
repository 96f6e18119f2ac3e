// One gettext .po file: reading it, checking it and looking texts up in it.
#pragma once

#include "base/diagnostics.h"

enum { MAX_CATALOGUE_BYTES = 16 << 20, LONGEST_CATALOGUE_TEXT = 16 << 10 };

typedef struct {
    const char *context; // "" for none
    const char *english;
    const char *plural; // NULL unless it has plural forms
    // Its translations: none if it is fuzzy or faulty, and "" where one is missing
    struct {
        const char *const *items;
        int count;
    } forms;
    int line;
} CatalogueEntry;

// Zeroed is empty.
typedef struct {
    Arena arena;
    VEC(CatalogueEntry) entries; // by English, then context; without the header and obsolete entries
    const char *plural_rule;
    int form_count;
} Catalogue;

// Mistakes are reported as being in `file`. An entry with one is left untranslated, and the rest are kept.
Catalogue catalogue_read(const char *file, Span bytes, Diagnostics *diagnostics);
void catalogue_free(Catalogue *catalogue);

// `context` may be NULL. Returns NULL if there is no such entry.
const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *context, const char *english);
// Its translation for a count of `n`; NULL if it has none.
const char *catalogue_form(const Catalogue *catalogue, const CatalogueEntry *entry, unsigned n);
