// Slices of users' text: trimming, splitting, numbers and spelling suggestions. Letter case is ASCII's.
#pragma once

#include "base/memory.h"

#include <string.h>

// Borrowed, and not terminated.
typedef struct {
    const char *start;
    int length;
} Span;

// The arguments for a "%.*s" that quotes a span in a message; long ones are cut.
#define SPAN_SHOWN(span) span_shown_length(span), (span).start

static inline bool char_is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}
static inline bool char_is_digit(char c) {
    return c >= '0' && c <= '9';
}
static inline bool char_is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
static inline bool char_is_word(char c) {
    return char_is_letter(c) || char_is_digit(c) || c == '_';
}
// Whether a byte of UTF-8 is not the first of its character.
static inline bool char_continues(char c) {
    return ((unsigned char)c & 0xc0U) == 0x80;
}
static inline char char_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline const char *span_end(Span span) {
    return span.start + span.length;
}
static inline Span span_between(const char *start, const char *end) {
    return (Span){start, (int)(end - start)};
}
static inline Span span_of(const char *text) {
    return (Span){text, (int)strlen(text)};
}
static inline Span span_trim(Span span) {
    while (span.length && char_is_space(span.start[0]))
        span = (Span){span.start + 1, span.length - 1};
    while (span.length && char_is_space(span.start[span.length - 1]))
        span.length--;
    return span;
}
int span_shown_length(Span span);
int span_characters(Span span); // code points, for columns
char *span_copy(Span span, Arena *arena);
char *span_copy_lower(Span span, Arena *arena);
// A terminated copy without a byte-order mark, and with plain spaces for the no-break ones of pasted text.
Span span_copy_plain(Span bytes, Arena *arena);
// Safe for a terminal or a font: white space becomes a space, and other controls and stray bytes a '?'.
char *span_copy_printable(Span span, Arena *arena);
// What is left after that many code points.
Span span_skip(Span span, int characters);

// These three ignore letter case. The last two remove what they find. Inlined, most come to one comparison.
static inline bool span_is(Span span, const char *word) {
    for (int i = 0; i < span.length; i++)
        if (!word[i] || (span.start[i] != word[i] && char_lower(span.start[i]) != char_lower(word[i])))
            return false;
    return !word[span.length];
}
static inline bool span_take_prefix(Span *span, const char *prefix) {
    int length = (int)strlen(prefix);
    if (span->length < length || !span_is((Span){span->start, length}, prefix))
        return false;
    *span = (Span){span->start + length, span->length - length};
    return true;
}
static inline bool span_take_suffix(Span *span, const char *suffix) {
    int length = (int)strlen(suffix);
    if (span->length < length || !span_is((Span){span_end(*span) - length, length}, suffix))
        return false;
    span->length -= length;
    return true;
}
// The index of `word` among NULL-terminated `names`, or -1.
int span_index(Span word, const char *const *names);

// Splits at the first `separator`, trimming both halves. False, changing nothing, if there is none.
bool span_cut(Span span, char separator, Span *before, Span *after);
// Takes the next trimmed piece, up to any of `separators` outside brackets and double quotes. After the last
// piece `rest->start` is NULL and this returns false.
bool span_next_piece(Span *rest, const char *separators, Span *piece);
// Without its quotes, if it is one quoted string.
Span span_unquote(Span span);

// False unless the whole span is such a number and it fits.
bool span_to_unsigned(Span span, unsigned radix, uint64_t *number);
bool span_to_integer(Span span, int64_t *number);

// The first character that would act on a terminal, or NULL. White space is not one.
const char *span_find_control(Span span);
// The first byte that is not part of UTF-8 text (NUL is not), or NULL.
const char *span_find_invalid_utf8(Span span);

// Removes the first character of valid UTF-8 that is not empty, and returns its code point.
uint32_t span_take_character(Span *span);
// Copies as many whole characters as fit.
void text_copy_whole(char *to, size_t size, const char *from);

__attribute__((format(printf, 2, 3))) char *text_format(Arena *arena, const char *format, ...);

// Text that grows. Zeroed is empty; after any addition `items` is terminated, and is the owner's to free.
typedef VEC(char) TextBuffer;
// Returns how many bytes it added.
__attribute__((format(printf, 2, 3))) int text_add(TextBuffer *buffer, const char *format, ...);

// Finds the valid word nearest to a wrong one. Start with {word}, then offer every candidate.
typedef struct {
    Span word;
    const char *best; // NULL while none is near
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
