// What the loader is told about each kind of record. content_load hands it the table (schema/kinds.c), so the
// code that reads files and values knows no kind's fields.
#pragma once

#include "content/load/record.h"

typedef struct Loader Loader;

// mod.txt is read like a kind, but defines nothing.
enum { KIND_MOD_INFO = KIND_COUNT };

typedef struct {
    const char *name; // as written in `[name]`
    Schema schema;
    int most;         // the limit on records of this kind
    const char *help; // for the reference
    // Derives and checks the rest of one definition, once every record is read. May be NULL.
    void (*link)(Loader *loader, const Record *record, void *def);
    // The same for what spans the whole kind, after its last `link`. May be NULL.
    void (*link_all)(Loader *loader);
} KindInfo;

// Indexed by DefKind, with KIND_MOD_INFO last.
typedef const KindInfo *const *KindTable;

// Ignores letter case. KIND_COUNT if no kind has the name.
DefKind kind_table_find(KindTable table, const char *name);
// The kind's name that is most like a wrong one, or NULL if none is near.
const char *kind_table_nearest(KindTable table, const char *name);
