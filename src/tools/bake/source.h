// The text that both bakers read. Any mistake in it prints its place and cause, and ends the program.
#pragma once

#include "base/memory.h"

typedef struct {
    const char *file; // borrowed
    int line;         // from 1; 0 for the whole file
} Origin;

// There is always at least one word. A visitor may cut them up, and they last only for its visit.
typedef struct {
    Origin place;
    VEC(char *) words;
} SourceLine;

typedef VEC(const char *) SourcePaths;

_Noreturn void source_fail(Origin place, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The folder's .txt files by name, of which there must be one. The arena owns the paths, the caller the list.
SourcePaths source_list(const char *folder, Arena *arena);
// Visits each line that is not blank.
void source_read(const char *path, void (*visit)(const SourceLine *line, void *context), void *context);
