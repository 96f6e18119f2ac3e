// How a field table says what text a value is read from, and how the value is shown again.
#pragma once

#include "content/load/loader.h"

// Reads `text` into `value`, the member that `field` describes. Returns false after reporting an error.
typedef bool ValueReader(Loader *loader, const Field *field, Span text, void *value);

// How one type of value is written.
typedef struct {
    const char *syntax; // for the reference
    ValueReader *read;
    // As a file would give it. If this is NULL, the line that was read is shown.
    const char *(*show)(const Content *content, const Field *field, const void *value, Arena *arena);
    const void *blank;   // the value when none is given, if that is not all zero
    bool joins;          // a list may have several on a line, joined by commas
    const char *pattern; // a regular expression for the plots' JSON Schema; may be NULL
} Codec;

// One of the forms that a value may take, named by its first word: an effect, a legend line or a step.
typedef struct {
    const char *name;
    const Field *parts;
    const char *help;
} Form;
