// Reads formulas, and says what each name in one means.
#pragma once

#include "content/load/codec.h"

// A name that formulas may use besides the stats and pools.
typedef struct {
    const char *name;
    SymbolKind kind;
    const Field *arguments; // NULL if it takes no brackets
    const char *help;
} SymbolInfo;

extern const SymbolInfo SYMBOLS[];        // ends with one that has no name
extern const char *const SUBJECT_NAMES[]; // what may come before a dot, besides a mark

extern const Codec FORMULA_CODEC;

#define AS_FORMULA AS_CUSTOM(FORMULA_CODEC)

// Resolves a name that has no subject and no brackets. False after an error.
bool symbols_find(Loader *loader, Span name, Symbol *symbol);
