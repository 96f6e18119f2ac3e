// Problems found in users' files, collected so that one pass reports them all.
#pragma once

#include "base/name_map.h"

#include <stdarg.h>
#include <stdio.h>

// Further problems are counted but not listed.
enum { MAX_PROBLEMS = 500 };

typedef struct {
    const char *file;
    int line, column; // from 1
} Place;

// A note points out something that may well be intended, so it fails no check.
typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;
extern const char *const SEVERITY_NAMES[];

// The line that a problem is on, in three parts, with long ends cut. All NULL if there is no such line.
typedef struct {
    const char *before, *word, *after;
} Excerpt;

typedef struct {
    Severity severity;
    Place place;
    const char *message;
    Excerpt excerpt;
} Problem;

// Zeroed is empty. Owns copies of every text, with anything unprintable replaced.
typedef struct {
    VEC(Problem) problems;
    int error_count;
    NameMap seen;
    Arena arena;
} Diagnostics;

// A problem that is already listed is not added again.
__attribute__((format(printf, 4, 5))) void diagnostics_add(Diagnostics *diagnostics, Severity severity,
                                                           Place place, const char *format, ...);
__attribute__((format(printf, 4, 0))) void diagnostics_add_list(Diagnostics *diagnostics, Severity severity,
                                                                Place place, const char *format,
                                                                va_list arguments);
// Adds the problems of `from`, without their excerpts, and frees it.
void diagnostics_move(Diagnostics *diagnostics, Diagnostics *from);
// Gives an excerpt to each problem in `file`, whose contents are `text`.
void diagnostics_quote(Diagnostics *diagnostics, const char *file, Span text);
// What is underlined for a problem that is at the start of `rest`.
Span diagnostics_word(Span rest);
// Orders the problems by file, line and column.
void diagnostics_sort(Diagnostics *diagnostics);
// Writes `file:line:column: error: message`, cut to fit.
void diagnostics_format(const Problem *problem, char *out, size_t size);
// Prints that line for each problem, and under it the excerpt with a caret.
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);
