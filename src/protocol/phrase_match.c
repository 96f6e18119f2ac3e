#include "protocol/phrase_match.h"

#include <string.h>

// Bounds the search, however a mod's placeholders are arranged.
enum { MOST_STEPS = 2000 };

static const char DASH[] = "–";

typedef struct {
    Span text;
    PhraseMatch *match;
    bool to_sentence_end;
    int steps;
} Search;

// Letters of any script, but not the marks of U+0080 to U+00BF, × or U+2000 to U+2FFF.
static bool starts_letter(const char *at) {
    unsigned char lead = (unsigned char)*at;
    return char_is_letter(*at) || *at == '_' ||
           (lead > 0xc2 && lead != 0xe2 && !(lead == 0xc3 && (unsigned char)at[1] == 0x97));
}

// 12, 1.5 or 3–4
static const char *number_end(const char *at, const char *end) {
    for (;;) {
        while (at < end && char_is_digit(*at))
            at++;
        Span rest = span_between(at, end);
        if (!(span_take_prefix(&rest, ".") || span_take_prefix(&rest, DASH)) || !rest.length ||
            !char_is_digit(*rest.start))
            return at;
        at = rest.start;
    }
}

Span phrase_token(Span text) {
    if (char_is_digit(*text.start))
        return span_between(text.start, number_end(text.start, span_end(text)));
    Span rest = text;
    bool is_word = starts_letter(text.start);
    do
        span_take_character(&rest);
    while (is_word && rest.length && starts_letter(rest.start));
    return span_between(text.start, rest.start);
}

static bool is_mark(Span text, const char *at, const char *marks) {
    const char *end = span_end(text);
    return at == end || *at == '\n' || (strchr(marks, *at) && (at + 1 == end || char_is_space(at[1])));
}

bool phrase_ends_sentence(Span text, const char *at) {
    return is_mark(text, at, ".!?");
}

// Single letters keep their case, or "a" would rename the A key.
static bool tokens_agree(Span a, Span b) {
    if (a.length != b.length || a.length == 1)
        return a.length == b.length && *a.start == *b.start;
    for (int i = 0; i < a.length; i++)
        if (char_lower(a.start[i]) != char_lower(b.start[i]))
            return false;
    return true;
}

static bool match_rest(Search *search, const char *pattern, const char *at);

// NOLINTNEXTLINE(misc-no-recursion): once for each placeholder
static bool match_capture(Search *search, int index, Capture capture) {
    search->match->captures.items[index] = capture;
    search->match->captures.count = index + 1;
    return match_rest(search, span_end(capture.name), span_end(capture.value));
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool match_number(Search *search, Span name, const char *start) {
    const char *end = span_end(search->text);
    const char *digits = start + (start < end && (*start == '-' || *start == '+'));
    return digits < end && char_is_digit(*digits) &&
           match_capture(search, search->match->captures.count,
                         (Capture){name, span_between(start, number_end(digits, end))});
}

// They are as few as let the rest match or, at the pattern's end, the rest of the clause.
// NOLINTNEXTLINE(misc-no-recursion)
static bool match_words(Search *search, Span name, const char *start) {
    int index = search->match->captures.count;
    for (const char *at = start; !phrase_ends_sentence(search->text, at) && ++search->steps < MOST_STEPS;) {
        at = span_end(phrase_token(span_between(at, span_end(search->text))));
        bool may_stop = *span_end(name) || is_mark(search->text, at, ".!?,;:") || *at == ')';
        if (may_stop && match_capture(search, index, (Capture){name, span_between(start, at)}))
            return true;
    }
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool match_rest(Search *search, const char *pattern, const char *at) {
    const char *end = span_end(search->text);
    const char *last = at;
    for (Span rest = span_of(pattern); rest.length;) {
        int placeholder = text_placeholder_length(rest.start);
        if (placeholder)
            return (rest.start[1] == '#' ? match_number : match_words)(search,
                                                                       (Span){rest.start, placeholder}, at);
        Span wanted = phrase_token(rest);
        if (at == end || !tokens_agree(wanted, phrase_token(span_between(at, end))))
            return false;
        last = at;
        at += wanted.length;
        rest = span_between(span_end(wanted), span_end(rest));
    }
    search->match->end = at;
    return !search->to_sentence_end || phrase_ends_sentence(search->text, at) ||
           phrase_ends_sentence(search->text, last);
}

bool phrase_match(const char *pattern, Span text, bool opens_sentence, PhraseMatch *match) {
    bool opens_with_placeholder = text_placeholder_length(pattern) > 0;
    bool opens_with_words = opens_with_placeholder && pattern[1] != '#';
    if (opens_with_words && !opens_sentence)
        return false;
    match->captures.count = 0;
    if (!match_rest(&(Search){text, match, opens_with_words}, pattern, text.start))
        return false;
    match->own_words = opens_with_placeholder ? span_end(match->captures.items[0].value) : text.start;
    return true;
}
