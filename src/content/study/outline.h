// The records of a file, or the flags, nodes and other parts of a plot.
#pragma once

#include "content/study/study.h"

typedef struct {
    const char *label, *detail;
    int line, column, last_line;
} Heading;

typedef VEC(Heading) Outline;

// In the file's order, for the caller to free.
Outline outline_of(Study *study, DataText now, Arena *arena);
