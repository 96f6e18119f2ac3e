// Problems found in users' files, collected so that one pass reports them all.
#pragma once

#include "base/memory.h"

typedef struct {
    const char *file;
    int line, column; // from 1
} Place;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    Place place;
    const char *message;
} Problem;

// Zeroed is empty. Owns copies of every file name and message.
typedef struct {
    VEC(Problem) problems;
    int error_count;
    Arena arena;
} Diagnostics;

__attribute__((format(printf, 4, 5))) void diagnostics_add(Diagnostics *diagnostics, Severity severity,
                                                           Place place, const char *format, ...);
// Writes `file:line:column: error: message`, cut to fit.
void diagnostics_format(const Problem *problem, char *out, size_t size);
void diagnostics_free(Diagnostics *diagnostics);
