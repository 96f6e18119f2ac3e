#include "protocol/phrasebook.h"

#include "base/name_map.h"
#include "protocol/phrase_match.h"

#include <string.h>

enum { DEEPEST_PHRASE = 6 };

typedef struct {
    const TextDef *def;
    int weight; // the bytes of its own words; the heaviest that fits is taken
    int next;   // with the same first token: an index plus one
} Pattern;

struct Phrasebook {
    Arena arena;
    VEC(Pattern) patterns;
    NameMap by_first_token; // to an index plus one
    int open_ended;         // likewise, for those that begin with a placeholder
};

static void add_pattern(Phrasebook *book, const TextDef *def) {
    Pattern pattern = {def};
    for (const char *at = def->english; *at; at += int_max(1, text_placeholder_length(at)))
        pattern.weight += !text_placeholder_length(at);
    if (text_placeholder_length(def->english)) {
        pattern.next = book->open_ended;
        book->open_ended = book->patterns.count + 1;
    } else {
        Span token = phrase_token(span_of(def->english));
        pattern.next = name_map_get(&book->by_first_token, token);
        name_map_set(&book->by_first_token, span_copy(token, &book->arena), book->patterns.count + 1);
    }
    VEC_PUSH(book->patterns, pattern);
}

// A clause of a Message, such as "the {name}", would fit nearly any finished line.
static bool is_for_a_message(const char *english) {
    const char *brace = strchr(english, '{');
    return brace && char_is_letter(brace[1]) && english[strlen(english) - 1] != '.';
}

Phrasebook *phrasebook_new(const Content *content) {
    Phrasebook *book = NULL;
    for (DefRef ref = 1; content && ref <= content_count(content, KIND_TEXT); ref++) {
        if (!*content_text(content, ref)->text || is_for_a_message(content_text(content, ref)->english))
            continue;
        book = book ? book : memory_alloc(1, sizeof *book);
        add_pattern(book, content_text(content, ref));
    }
    return book;
}

void phrasebook_free(Phrasebook *book) {
    if (!book)
        return;
    arena_free(&book->arena);
    VEC_FREE(book->patterns);
    name_map_free(&book->by_first_token);
    free(book);
}

typedef struct {
    const Phrasebook *book;
    const char *source;
    InkSpanList spans; // of the source
    Phrase *phrase;
    int length;
    bool is_full;
} Writer;

static Colour colour_at(const Writer *writer, const char *at) {
    EACH (const InkSpan, span, writer->spans)
        if (at - writer->source >= span->start && at - writer->source < span->end)
            return span->colour;
    return INK_PLAIN;
}

// `piece` is whole characters.
static void write_piece(Writer *writer, Span piece, Colour colour) {
    Phrase *phrase = writer->phrase;
    int start = writer->length;
    writer->is_full |= start + piece.length >= PHRASE_BYTES;
    if (writer->is_full)
        return;
    memcpy(phrase->text + start, piece.start, (size_t)piece.length);
    writer->length += piece.length;
    InkSpan *last = phrase->spans.count ? &phrase->spans.items[phrase->spans.count - 1] : NULL;
    if (last && last->end == start && last->colour == colour)
        last->end = writer->length;
    else if (colour != INK_PLAIN && phrase->spans.count < PHRASE_SPANS)
        phrase->spans.items[phrase->spans.count++] = (InkSpan){start, writer->length, colour};
}

// For the small letters of ASCII, Latin-1, Greek and Russian, whose capitals all lie 32 below them.
static void capitalise(char *text, int length) {
    Span rest = {text, length};
    uint32_t letter = length ? span_take_character(&rest) : 0;
    bool is_wide = (letter >= 0xe0 && letter <= 0xfe && letter != 0xf7) ||
                   (letter >= 0x3b1 && letter <= 0x3c9) || (letter >= 0x430 && letter <= 0x44f);
    if (letter >= 'a' && letter <= 'z') {
        text[0] = (char)(letter - 32);
    } else if (is_wide) {
        text[0] = (char)(0xc0 | (letter - 32) >> 6);
        text[1] = (char)(0x80 | ((letter - 32) & 0x3f));
    }
}

// Of two that weigh the same, the one with the text's own first letter is taken.
static const TextDef *best_pattern(const Phrasebook *book, Span text, bool opens_sentence,
                                   PhraseMatch *best) {
    const int chains[] = {name_map_get(&book->by_first_token, phrase_token(text)),
                          opens_sentence || char_is_digit(*text.start) ? book->open_ended : 0};
    const TextDef *found = NULL;
    int highest = 0;
    for (int i = 0; i < COUNT_OF(chains); i++) {
        for (int index = chains[i]; index; index = book->patterns.items[index - 1].next) {
            const Pattern *pattern = &book->patterns.items[index - 1];
            int merit = 2 * pattern->weight + (*pattern->def->english == *text.start);
            PhraseMatch match;
            if (merit > highest && phrase_match(pattern->def->english, text, opens_sentence, &match)) {
                highest = merit;
                found = pattern->def;
                *best = match;
            }
        }
    }
    return found;
}

static void translate(Writer *writer, Span text, int depth);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_PHRASE
static void write_match(Writer *writer, const char *wording, const PhraseMatch *match, int depth) {
    for (Span rest = span_of(wording); rest.length;) {
        int placeholder = text_placeholder_length(rest.start);
        Span piece = placeholder ? (Span){rest.start, placeholder} : phrase_token(rest);
        const Capture *taken = NULL;
        EACH (const Capture, capture, match->captures)
            if (!taken && capture->name.length == placeholder &&
                memcmp(capture->name.start, piece.start, (size_t)placeholder) == 0)
                taken = capture;
        if (taken)
            translate(writer, taken->value, depth + 1);
        else
            write_piece(writer, piece, colour_at(writer, match->own_words));
        rest = span_between(span_end(piece), span_end(rest));
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void translate(Writer *writer, Span text, int depth) {
    bool opens_sentence = true;
    for (Span rest = text; rest.length && !writer->is_full;) {
        PhraseMatch match = {span_end(phrase_token(rest))};
        bool is_space = char_is_space(*rest.start);
        const TextDef *def = depth < DEEPEST_PHRASE && !is_space
                                 ? best_pattern(writer->book, rest, opens_sentence, &match)
                                 : NULL;
        int start = writer->length;
        if (def)
            write_match(writer, def->text, &match, depth);
        else
            write_piece(writer, span_between(rest.start, match.end), colour_at(writer, rest.start));
        if (def && *rest.start != *def->english && *rest.start != char_lower(*rest.start))
            capitalise(writer->phrase->text + start, writer->length - start);
        opens_sentence = (opens_sentence && is_space) || phrase_ends_sentence(text, match.end - 1);
        rest = span_between(match.end, span_end(rest));
    }
}

const char *phrasebook_translate(const Phrasebook *book, const char *text, InkSpanList spans,
                                 Phrase *phrase) {
    if (!book)
        return text;
    Writer writer = {book, text, spans, phrase};
    phrase->spans.count = 0;
    translate(&writer, span_of(text), 0);
    phrase->text[writer.length] = '\0';
    return phrase->text;
}
