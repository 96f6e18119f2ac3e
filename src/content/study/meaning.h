// What the words mean that a lookup could find, in the reference's terms.
#pragma once

#include "content/study/study.h"

// No text is NULL.
typedef struct {
    Among among;
    const char *word;
    const char *detail; // a few words, such as how it is written
    const char *help;   // Markdown
    const char *sequel; // what must follow the word, such as a bracket
    DefKind kind;       // of a record
} Meaning;

typedef struct {
    Span typed;
    bool is_whole; // it must be the very word; otherwise its letters need only come in order
    Arena *arena;  // for the texts
    // Called first for each word that fits, so that a meaning is worked out only if it is wanted.
    bool (*wants)(void *context, const char *word);
    void (*take)(void *context, const Meaning *meaning);
    void *context;
} MeaningSearch;

// Call it from a listener.
void meaning_search(const Loader *loader, const Lookup *lookup, const MeaningSearch *search);
