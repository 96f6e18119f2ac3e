#include "base/diagnostics.h"

#include <string.h>

enum { LONGEST_MESSAGE = 1024, MOST_QUOTED = 48 };

const char *const SEVERITY_NAMES[] = {"error", "warning", "note"};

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
    place.file = span_copy_printable(span_of(file), arena);
    VEC_PUSH(diagnostics->problems, (Problem){severity, place, span_copy_printable(span_of(message), arena)});
    diagnostics->error_count += is_error;
}

void diagnostics_add(Diagnostics *diagnostics, Severity severity, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(diagnostics, severity, place, format, arguments);
    va_end(arguments);
}

void diagnostics_move(Diagnostics *diagnostics, Diagnostics *from) {
    int unlisted_errors = from->error_count;
    EACH (const Problem, problem, from->problems) {
        diagnostics_add(diagnostics, problem->severity, problem->place, "%s", problem->message);
        unlisted_errors -= problem->severity == SEVERITY_ERROR;
    }
    diagnostics->error_count += unlisted_errors;
    diagnostics_free(from);
}

// It has no start if the text is not that long.
static Span find_line(Span text, int number) {
    const char *start = text.start;
    for (const char *at = start;; at++) {
        if (at < span_end(text) && *at != '\n' && *at != '\r')
            continue;
        if (--number == 0)
            return span_between(start, at);
        if (at == span_end(text))
            return (Span){0};
        at += at[0] == '\r' && at + 1 < span_end(text) && at[1] == '\n';
        start = at + 1;
    }
}

Span diagnostics_word(Span rest) {
    Span word = span_between(rest.start, span_skip(rest, 1).start);
    while (word.length < rest.length && !strchr(" \t,=]()\"", word.start[word.length]))
        word.length++;
    return word;
}

static Excerpt excerpt_at(Span line, int column, Arena *arena) {
    Span rest = span_skip(line, column - 1);
    Span before = span_skip(span_between(line.start, rest.start), column - 1 - MOST_QUOTED);
    Span shown = span_between(rest.start, span_skip(rest, MOST_QUOTED).start);
    Span word = diagnostics_word(shown);
    const char *after = span_copy_printable(span_between(span_end(word), span_end(shown)), arena);
    return (Excerpt){text_format(arena, "%s%s", before.start > line.start ? "..." : "",
                                 span_copy_printable(before, arena)),
                     span_copy_printable(word, arena),
                     text_format(arena, "%s%s", after, shown.length < rest.length ? "..." : "")};
}

void diagnostics_quote(Diagnostics *diagnostics, const char *file, Span text) {
    Span rest = text; // problems mostly come in order, so each search starts at the last one's line
    int passed = 0;
    EACH (Problem, problem, diagnostics->problems) {
        if (problem->excerpt.word || strcmp(problem->place.file, file) != 0)
            continue;
        if (problem->place.line <= passed) {
            rest = text;
            passed = 0;
        }
        Span line = find_line(rest, problem->place.line - passed);
        if (line.start) {
            rest = span_between(line.start, span_end(text));
            passed = problem->place.line - 1;
        }
        if (line.length)
            problem->excerpt = excerpt_at(line, problem->place.column, &diagnostics->arena);
    }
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
    char position[32] = "";
    if (problem->place.line)
        snprintf(position, sizeof position, ":%d:%d", problem->place.line, problem->place.column);
    snprintf(out, size, "%s%s: %s: %s", problem->place.file, position, SEVERITY_NAMES[problem->severity],
             problem->message);
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
    EACH (const Problem, problem, diagnostics->problems) {
        char text[2 * LONGEST_MESSAGE];
        diagnostics_format(problem, text, sizeof text);
        fprintf(stream, "%s\n", text);
        Excerpt excerpt = problem->excerpt;
        if (!excerpt.word)
            continue;
        fprintf(stream, "%6d | %s%s%s\n       | %*s^", problem->place.line, excerpt.before, excerpt.word,
                excerpt.after, span_characters(span_of(excerpt.before)), "");
        for (int i = span_characters(span_of(excerpt.word)); i > 1; i--)
            fputc('~', stream);
        fputc('\n', stream);
    }
    if (diagnostics->problems.count >= MAX_PROBLEMS)
        fprintf(stream, "No more than %d problems are listed.\n", MAX_PROBLEMS);
}

void diagnostics_free(Diagnostics *diagnostics) {
    VEC_FREE(diagnostics->problems);
    name_map_free(&diagnostics->seen);
    arena_free(&diagnostics->arena);
    diagnostics->error_count = 0;
}
