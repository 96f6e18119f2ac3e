// The {name} and {name:form} that stand for a message's arguments. Any other brace is plain text.
#pragma once

#include "base/text.h"

typedef struct {
    Span whole; // with its braces
    Span name;
    Span form; // empty if there is none
} Placeholder;

// Finds the first placeholder at or after `*at`, and moves `*at` past it.
bool placeholder_next(const char **at, Placeholder *found);
// Which argument of an English text has that name, counting each name where it first appears; -1 if none.
int placeholder_index(const char *english, Span name);
int placeholder_count(const char *english); // of different names
