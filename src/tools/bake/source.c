#include "tools/bake/source.h"

#include "base/platform/files.h"
#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_SOURCE = 64 << 20 };

static const char SPACES[] = " \t\r";

void source_fail(Origin place, const char *format, ...) {
    fputs(place.file, stderr);
    if (place.line > 0)
        fprintf(stderr, ":%d", place.line);
    fputs(": ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

typedef struct {
    const char *folder;
    Arena *arena;
    SourcePaths paths;
} Listing;

static void note_file(void *context, const char *name) {
    Listing *listing = context;
    Span stem = span_of(name);
    if (span_take_suffix(&stem, ".txt"))
        VEC_PUSH(listing->paths, text_format(listing->arena, "%s/%s", listing->folder, name));
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

SourcePaths source_list(const char *folder, Arena *arena) {
    Listing listing = {folder, arena};
    if (!files_list(folder, note_file, &listing))
        source_fail((Origin){folder}, "%s", strerror(errno));
    if (!listing.paths.count)
        source_fail((Origin){folder}, "holds no .txt file");
    qsort(listing.paths.items, (size_t)listing.paths.count, sizeof(const char *), compare_paths);
    return listing.paths;
}

void source_read(const char *path, void (*visit)(const SourceLine *line, void *context), void *context) {
    SourceLine line = {{path}};
    size_t size = 0;
    char *bytes = files_read(path, LARGEST_SOURCE, &size);
    if (!bytes)
        source_fail(line.place, "%s", strerror(errno));
    Arena arena = {0};
    Span rest = span_copy_plain((Span){bytes, (int)size}, &arena);
    free(bytes);
    for (const char *start = rest.start, *end; start < span_end(rest); start = end + 1) {
        end = start + strcspn(start, "\n");
        line.place.line++;
        line.words.count = 0;
        char *unread = NULL;
        char *word = strtok_r(span_copy(span_between(start, end), &arena), SPACES, &unread);
        for (; word; word = strtok_r(NULL, SPACES, &unread))
            VEC_PUSH(line.words, word);
        if (line.words.count)
            visit(&line, context);
    }
    VEC_FREE(line.words);
    arena_free(&arena);
}
