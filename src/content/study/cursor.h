// What is under the cursor, and what could be typed there. Both come from reading the cursor's record as a
// draft and listening for what the loader looks up at that place, so they follow any kind, key or codec.
#pragma once

#include "content/study/meaning.h"

enum { MOST_COMPLETIONS = 300 };

// The line and the column count from 1, as a Place's do.
typedef struct {
    DataText now;
    int line, column;
} Cursor;

typedef struct {
    Meaning meaning; // no word if there is nothing to say
    Referent referent;
    int column, length;
} Explanation;

Explanation cursor_explain(Study *study, Cursor cursor, Arena *arena);

typedef struct {
    Meaning meaning;
    int column; // it replaces from here to the cursor
} Completion;

typedef struct {
    VEC(Completion) list; // for the caller to free
    bool has_more;        // than MOST_COMPLETIONS
} Completions;

Completions cursor_complete(Study *study, Cursor cursor, Arena *arena);
