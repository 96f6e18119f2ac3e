// Checks that a data file is text, and keeps it for as long as the Content keeps its lines.
#pragma once

#include "base/text.h"

typedef struct Loader Loader;

typedef struct {
    const char *file;
    Span text;
} DataText;

typedef LIST(DataText) DataTextList;

// Gives a terminated copy of the bytes in `text`, and adds them to the hash. False after an error.
bool data_text_adopt(Loader *loader, const char *file, Span bytes, Span *text);
// Only the check: that it is UTF-8 without control characters.
bool data_text_check(Loader *loader, const char *file, Span text);
// NULL if none is of that file.
const DataText *data_text_find(DataTextList texts, const char *file);
