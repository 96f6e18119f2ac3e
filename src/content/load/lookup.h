// Each time that the loader looks a word up, it can tell a listener where it looked. That is all that an
// editor needs: what a word means, and which others could have stood there.
#pragma once

#include "base/diagnostics.h"

typedef enum {
    AMONG_KINDS,
    AMONG_KEYS,    // `list` is a field table, and `table` is true if its keys have `empowered_` forms
    AMONG_RECORDS, // `table` is a DefKind, and `found` a DefRef
    AMONG_WORDS,   // `list` is names that end with NULL
    AMONG_FORMS,   // `list` is Forms
    AMONG_ASSETS,  // `table` is an AssetKind
    AMONG_STATS,
    AMONG_SYMBOLS,   // the other names in formulas
    AMONG_FLAGS,     // `found` is a FlagKey
    AMONG_OWN_FLAGS, // the same, where only those of the plot being read can be written
    AMONG_NODES,     // `list` is the PlotDef
    AMONG_VALUES     // no lookup: the word is being read as the Field in `list`
} Among;

typedef struct {
    Among among;
    const void *list; // lasts only while the listener is called
    int table;
    int64_t found;
    bool declares; // this is where the thing gets its name
    Span word;
    Place place;
} Lookup;

struct Loader;

typedef struct {
    void (*hear)(void *context, const struct Loader *loader, const Lookup *lookup);
    void *context;
} LookupListener;
