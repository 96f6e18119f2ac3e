// Line reading and error reports shared by the palette and sprite parsers.
#pragma once

#include <stdbool.h>

enum { TEXT_PATH_SIZE = 1024, TEXT_MAX_WORDS = 12 };

typedef struct {
    char path[TEXT_PATH_SIZE];
    int line; // from 1; 0 means the whole file
} TextPlace;

// The words are valid only during the visit. There is always at least one.
typedef struct {
    TextPlace place;
    const char *words[TEXT_MAX_WORDS];
    int word_count;
} TextLine;

typedef bool TextVisitor(const TextLine *line, void *context);

// Prints "path:line: message" to stderr and returns false.
bool text_fail(const TextPlace *place, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Points place at FOLDER/NAME. Reports and returns false if the path is too long.
bool text_locate(TextPlace *place, const char *folder, const char *name);

// Visits each line that is neither blank nor a ';' comment. Stops at the first failure, already reported.
bool text_read(const char *folder, const char *name, TextVisitor *visit, void *context);
