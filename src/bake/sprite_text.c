#include "bake/sprite_text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

bool text_fail(const TextPlace *place, const char *format, ...) {
    fputs(place->path, stderr);
    if (place->line > 0)
        fprintf(stderr, ":%d", place->line);
    fputs(": ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return false;
}

bool text_locate(TextPlace *place, const char *folder, const char *name) {
    place->line = 0;
    if (snprintf(place->path, sizeof place->path, "%s/%s", folder, name) >= TEXT_PATH_SIZE)
        return text_fail(place, "the path is too long");
    return true;
}

static bool split_words(TextLine *line, char *text) {
    line->word_count = 0;
    if (text[strspn(text, SPACES)] == ';')
        return true;
    char *rest = NULL;
    for (char *word = strtok_r(text, SPACES, &rest); word; word = strtok_r(NULL, SPACES, &rest)) {
        if (line->word_count == TEXT_MAX_WORDS)
            return text_fail(&line->place, "more than %d words on one line", TEXT_MAX_WORDS);
        line->words[line->word_count++] = word;
    }
    return true;
}

bool text_read(const char *folder, const char *name, TextVisitor *visit, void *context) {
    TextLine line = {0};
    if (!text_locate(&line.place, folder, name))
        return false;
    FILE *file = fopen(line.place.path, "r");
    if (!file)
        return text_fail(&line.place, "%s", strerror(errno));
    char *text = NULL;
    size_t capacity = 0;
    bool ok = true;
    while (ok && getline(&text, &capacity, file) >= 0) {
        line.place.line++;
        ok = split_words(&line, text) && (line.word_count == 0 || visit(&line, context));
    }
    if (ok && ferror(file))
        ok = text_fail(&line.place, "%s", strerror(errno));
    free(text);
    fclose(file);
    return ok;
}
