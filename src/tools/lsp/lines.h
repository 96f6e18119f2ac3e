// Between the protocol's positions, which count from 0 and in UTF-16 units, and the loader's places, which
// count from 1 and in characters.
#pragma once

#include "base/diagnostics.h"

#include <cJSON.h>

typedef struct {
    Span text; // borrowed
    VEC(int) starts;
} Lines;

// The text must be terminated. A line ends with LF, CRLF or CR.
Lines lines_of(Span text);
void lines_free(Lines *lines);

// A position beyond the end of its line, or of the text, is at that end. NULL if it is no position.
const char *lines_find(const Lines *lines, const cJSON *position);
// The same as a Place, with no file. Its line is 0 if it is no position.
Place lines_place(const Lines *lines, const cJSON *position);

// From one place up to another.
cJSON *lines_range(const Lines *lines, Place start, Place end);
// That many characters from a place.
cJSON *lines_range_of(const Lines *lines, Place start, int length);
// The word that starts at a place, for a problem to underline.
cJSON *lines_range_of_word(const Lines *lines, Place start);
