#include "base/text.h"

#include "base/geometry.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_SHOWN = 80, LONGEST_COMPARED = 64 };

int span_shown_length(Span span) {
    int length = int_min(span.length, LONGEST_SHOWN);
    while (length > 0 && length < span.length && char_continues(span.start[length]))
        length--;
    return length;
}

int span_characters(Span span) {
    int count = 0;
    for (int i = 0; i < span.length; i++)
        count += !char_continues(span.start[i]);
    return count;
}

char *span_copy(Span span, Arena *arena) {
    return arena_copy_text(arena, span.start, (size_t)span.length);
}

char *span_copy_lower(Span span, Arena *arena) {
    char *copy = span_copy(span, arena);
    for (int i = 0; i < span.length; i++)
        copy[i] = char_lower(copy[i]);
    return copy;
}

char *span_copy_printable(Span span, Arena *arena) {
    char *copy = span_copy(span, arena);
    char *end = copy + span.length;
    for (const char *bad = copy; (bad = span_find_invalid_utf8(span_between(bad, end)));)
        copy[bad - copy] = '?';
    for (const char *bad = copy; (bad = span_find_control(span_between(bad, end)));)
        memset(copy + (bad - copy), '?', *bad == '\xc2' ? 2 : 1);
    for (char *at = copy; at < end; at++)
        if (char_is_space(*at))
            *at = ' ';
    return copy;
}

Span span_skip(Span span, int characters) {
    const char *at = span.start;
    for (; at < span_end(span); at++)
        if (!char_continues(*at) && characters-- <= 0)
            break;
    return span_between(at, span_end(span));
}

int span_index(Span word, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (span_is(word, names[i]))
            return i;
    return -1;
}

bool span_cut(Span span, char separator, Span *before, Span *after) {
    const char *found = memchr(span.start, separator, (size_t)span.length);
    if (!found)
        return false;
    *before = span_trim(span_between(span.start, found));
    *after = span_trim(span_between(found + 1, span_end(span)));
    return true;
}

bool span_next_piece(Span *rest, const char *separators, Span *piece) {
    if (!rest->start)
        return false;
    Span text = span_trim(*rest);
    int depth = 0;
    bool quoted = false;
    for (const char *at = text.start; *separators && at < span_end(text); at++) {
        if (char_is_word(*at))
            continue;
        quoted ^= *at == '"';
        if (quoted)
            continue;
        depth += (*at == '(') - (*at == ')');
        if (depth <= 0 && strchr(separators, *at)) {
            *piece = span_trim(span_between(text.start, at));
            *rest = span_between(at + 1, span_end(text));
            return true;
        }
    }
    *piece = text;
    *rest = (Span){0};
    return true;
}

Span span_copy_plain(Span bytes, Arena *arena) {
    span_take_prefix(&bytes, "\xef\xbb\xbf");
    char *copy = arena_alloc(arena, (size_t)bytes.length + 1);
    int length = 0;
    for (int i = 0; i < bytes.length; i++) {
        if (bytes.start[i] == '\xa0' && i > 0 && bytes.start[i - 1] == '\xc2')
            copy[length - 1] = ' ';
        else
            copy[length++] = bytes.start[i];
    }
    return (Span){copy, length};
}

Span span_unquote(Span span) {
    bool quoted = span.length >= 2 && span.start[0] == '"' &&
                  memchr(span.start + 1, '"', (size_t)span.length - 1) == span_end(span) - 1;
    return quoted ? (Span){span.start + 1, span.length - 2} : span;
}

bool span_to_unsigned(Span span, unsigned radix, uint64_t *number) {
    static const char DIGITS[] = "0123456789abcdef";
    *number = 0;
    for (int i = 0; i < span.length; i++) {
        const char *found = memchr(DIGITS, char_lower(span.start[i]), radix);
        if (!found || *number > (UINT64_MAX - (uint64_t)(found - DIGITS)) / radix)
            return false;
        *number = *number * radix + (uint64_t)(found - DIGITS);
    }
    return span.length > 0;
}

bool span_to_integer(Span span, int64_t *number) {
    bool negative = span_take_prefix(&span, "-");
    if (!negative)
        span_take_prefix(&span, "+");
    uint64_t size = 0;
    if (!span_to_unsigned(span, 10, &size) || size > INT64_MAX)
        return false;
    *number = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

// The length of the well-formed character of two or more bytes that starts `rest`, or 0.
static int wide_character_length(Span rest) {
    static const unsigned SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned lead = (unsigned char)rest.start[0];
    int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    if (lead < 0xc0 || lead > 0xf4 || length > rest.length)
        return 0;
    unsigned code = lead & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if (!char_continues(rest.start[i]))
            return 0;
        code = code << 6 | ((unsigned char)rest.start[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < SMALLEST[length] || code > 0x10ffff || surrogate ? 0 : length;
}

// It has no branch, so it runs many bytes at a time.
static bool may_have_control(Span span) {
    unsigned char found = 0;
    for (int i = 0; i < span.length; i++) {
        unsigned char byte = (unsigned char)span.start[i];
        found |= (unsigned char)((byte < ' ') | (byte == 0x7f) | (byte == 0xc2));
    }
    return found;
}

const char *span_find_control(Span span) {
    if (!may_have_control(span))
        return NULL;
    for (const char *at = span.start; at < span_end(span); at++) {
        bool is_wide_control = *at == '\xc2' && at + 1 < span_end(span) && (unsigned char)at[1] < 0xa0;
        if (((unsigned char)*at < ' ' && !char_is_space(*at)) || *at == '\x7f' || is_wide_control)
            return at;
    }
    return NULL;
}

// Whether the first eight bytes are all ASCII, and none is NUL, which taking 1 from would give its high bit.
static bool starts_with_ascii(Span span) {
    uint64_t bytes = 0;
    if (span.length >= (int)sizeof bytes)
        memcpy(&bytes, span.start, sizeof bytes);
    return !((bytes | (bytes - UINT64_C(0x0101010101010101))) & UINT64_C(0x8080808080808080));
}

const char *span_find_invalid_utf8(Span span) {
    for (const char *at = span.start; at < span_end(span);) {
        unsigned char byte = (unsigned char)*at;
        int length = 1;
        if (byte < 0x80 && starts_with_ascii(span_between(at, span_end(span))))
            length = sizeof(uint64_t);
        else if (byte >= 0xc2 && byte < 0xe0) // the commonest wide ones, of which any pair is well formed
            length = at + 1 < span_end(span) && char_continues(at[1]) ? 2 : 0;
        else if (byte >= 0x80 || !byte)
            length = wide_character_length(span_between(at, span_end(span)));
        if (!length)
            return at;
        at += length;
    }
    return NULL;
}

char *text_format(Arena *arena, const char *format, ...) {
    char usual[256];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(usual, sizeof usual, format, arguments);
    va_end(arguments);
    if (length < sizeof usual)
        return arena_copy_text(arena, usual, length);
    char *text = arena_alloc(arena, length + 1);
    va_start(arguments, format);
    vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return text;
}

int text_add(TextBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    VEC_RESERVE(*buffer, buffer->count + length + 1);
    va_start(arguments, format);
    vsnprintf(buffer->items + buffer->count, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->count += length;
    return length;
}

static bool same_letter(Span a, int i, Span b, int j) {
    return char_lower(a.start[i]) == char_lower(b.start[j]);
}

// Insertions, deletions, replacements and swaps of neighbours each count one.
static int edit_distance(Span a, Span b) {
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int i = 0; i <= a.length; i++)
        for (int j = 0; j <= b.length; j++) {
            int best = i + j;
            if (i && j)
                best = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a, i - 1, b, j - 1));
            if (i > 1 && j > 1 && same_letter(a, i - 1, b, j - 2) && same_letter(a, i - 2, b, j - 1))
                best = int_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
            if (i == a.length && j == b.length)
                return best;
        }
    return 0;
}

// Whether `word` is the part of `text` after an underscore, as `hp` is of `max_hp`.
static bool ends_with_word(Span text, Span word) {
    int start = text.length - word.length;
    return start > 1 && text.start[start - 1] == '_' &&
           edit_distance((Span){text.start + start, word.length}, word) == 0;
}

// Whether edit_distance could be at most `most`, or either could abbreviate the other, to go by which letters
// they have. It is far quicker, and rules out nearly every candidate.
static bool may_be_near(Span a, Span b, int most) {
    enum { CLASSES = 64 }; // letters that share one can only seem nearer
    signed char unmatched[CLASSES] = {0};
    int shared = 0;
    for (int i = 0; i < a.length; i++)
        unmatched[(unsigned char)char_lower(a.start[i]) % CLASSES]++;
    for (int i = 0; i < b.length; i++)
        shared += unmatched[(unsigned char)char_lower(b.start[i]) % CLASSES]-- > 0;
    return shared == int_min(a.length, b.length) || int_max(a.length, b.length) - shared <= most;
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    Span word = suggestion->word;
    Span other = span_of(candidate);
    int most = int_max(2, word.length / 3);
    // A word of two letters may yet end a far longer name, as below.
    int beyond_best = suggestion->best && word.length > 2 ? suggestion->distance : LONGEST_COMPARED;
    if (word.length > LONGEST_COMPARED || other.length > LONGEST_COMPARED ||
        abs(word.length - other.length) > beyond_best || !may_be_near(word, other, most))
        return;
    int distance = edit_distance(word, other);
    int shorter = int_min(word.length, other.length);
    bool abbreviates = shorter >= 3 && distance == abs(word.length - other.length);
    // Nearly any name is within a typo of a word this short, so one that ends with the word is preferred.
    if (word.length <= 2 && ends_with_word(other, word))
        distance = 0;
    if (!abbreviates && (distance > most || distance >= word.length))
        return;
    if (!suggestion->best || distance < suggestion->distance ||
        (distance == suggestion->distance && strcmp(candidate, suggestion->best) < 0)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

void text_copy_whole(char *to, size_t size, const char *from) {
    size_t length = strnlen(from, size - 1);
    while (length > 0 && char_continues(from[length]))
        length--;
    memcpy(to, from, length);
    to[length] = '\0';
}

uint32_t span_take_character(Span *span) {
    const unsigned char *bytes = (const unsigned char *)span->start;
    int length = 1;
    while (length < span->length && length < 4 && char_continues(span->start[length]))
        length++;
    uint32_t character = length == 1 ? bytes[0] : bytes[0] & 0x7fU >> length;
    for (int i = 1; i < length; i++)
        character = character << 6 | (bytes[i] & 0x3fU);
    *span = (Span){span->start + length, span->length - length};
    return character;
}
