// Fitting one English pattern to a place in a text.
#pragma once

#include "base/text.h"
#include "content/defs/player_def.h"

typedef struct {
    Span name; // with its braces
    Span value;
} Capture;

typedef struct {
    const char *end;
    const char *own_words; // the first byte that no placeholder took
    struct {
        Capture items[MOST_PLACEHOLDERS];
        int count;
    } captures;
} PhraseMatch;

// The word, number or single mark that `text` starts with. It must not be empty.
Span phrase_token(Span text);
// Whether the pattern fits the start of `text`. One that opens with `{1}` fits only a whole sentence.
bool phrase_match(const char *pattern, Span text, bool opens_sentence, PhraseMatch *match);
// Whether `at`, within `text`, is at its end or at a full stop or the like.
bool phrase_ends_sentence(Span text, const char *at);
