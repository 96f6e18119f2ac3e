// Translation. It works on finished English, just before that is drawn, so the rules, the saves and the code
// that writes sentences know nothing of it, and a run can change language at any time.
#pragma once

#include "content/content.h"
#include "protocol/line.h"

enum { PHRASE_BYTES = 4096, PHRASE_SPANS = 24 };

typedef struct Phrasebook Phrasebook;
typedef LIST(InkSpan) InkSpanList;

// Large: pass it by pointer.
typedef struct {
    char text[PHRASE_BYTES];
    struct {
        InkSpan items[PHRASE_SPANS];
        int count;
    } spans;
} Phrase;

// From the [text] records, which must outlive it. NULL if none translates anything, or `content` is NULL.
Phrasebook *phrasebook_new(const Content *content);
void phrasebook_free(Phrasebook *book);

// Returns `text` itself if `book` is NULL, and otherwise the text of `phrase`, whose spans follow the words
// that they coloured. What does not fit is cut at a character's edge.
const char *phrasebook_translate(const Phrasebook *book, const char *text, InkSpanList spans, Phrase *phrase);
