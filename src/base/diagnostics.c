#include "base/diagnostics.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 1024 };

void diagnostics_add_list(Diagnostics *diagnostics, Severity severity, Place place, const char *format,
                          va_list arguments) {
    bool is_error = severity == SEVERITY_ERROR;
    // Warnings never crowd out the first error.
    if (diagnostics->problems.count >= MAX_PROBLEMS && (!is_error || diagnostics->error_count)) {
        diagnostics->error_count += is_error;
        return;
    }
    char message[LONGEST_MESSAGE];
    vsnprintf(message, sizeof message, format, arguments);
    Arena *arena = &diagnostics->arena;
    const char *file = place.file ? place.file : "";
    const char *identity = text_format(arena, "%s:%d:%d:%s", file, place.line, place.column, message);
    if (name_map_get(&diagnostics->seen, span_of(identity)))
        return;
    name_map_set(&diagnostics->seen, identity, 1);
    place.file = span_copy(span_of(file), arena);
    VEC_PUSH(diagnostics->problems, (Problem){severity, place, span_copy(span_of(message), arena)});
    diagnostics->error_count += is_error;
}

void diagnostics_add(Diagnostics *diagnostics, Severity severity, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(diagnostics, severity, place, format, arguments);
    va_end(arguments);
}

static int compare_problems(const void *left, const void *right) {
    const Problem *a = left;
    const Problem *b = right;
    int order = strcmp(a->place.file, b->place.file);
    order = order ? order : a->place.line - b->place.line;
    order = order ? order : a->place.column - b->place.column;
    return order ? order : strcmp(a->message, b->message);
}

void diagnostics_sort(Diagnostics *diagnostics) {
    if (diagnostics->problems.count > 0)
        qsort(diagnostics->problems.items, (size_t)diagnostics->problems.count, sizeof(Problem),
              compare_problems);
}

void diagnostics_format(const Problem *problem, char *out, size_t size) {
    snprintf(out, size, "%s:%d:%d: %s: %s", problem->place.file, problem->place.line, problem->place.column,
             problem->severity == SEVERITY_ERROR ? "error" : "warning", problem->message);
}

void diagnostics_free(Diagnostics *diagnostics) {
    VEC_FREE(diagnostics->problems);
    name_map_free(&diagnostics->seen);
    arena_free(&diagnostics->arena);
    diagnostics->error_count = 0;
}
