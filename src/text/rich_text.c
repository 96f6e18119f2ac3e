// NOLINTBEGIN(misc-no-recursion): as deep as messages nest
#include "text/rich_text.h"

#include "text/letter_case.h"
#include "text/placeholder.h"

#include <string.h>

// A translation or an edited save may repeat an argument, and so at each level of nesting multiply the work.
// Only that can reach this many arguments in one message, after which the rest are left out. A long text
// counts as several.
enum { MOST_EXPANSIONS = 20000, BYTES_AN_EXPANSION = 256 };

typedef struct {
    const Translator *translator;
    Arena *arena;
    VEC(char) text;
    VEC(InkSpan) spans;
    int expansions;
} Writer;

static void write_span(Writer *writer, Span piece, Colour colour) {
    if (!piece.length)
        return;
    writer->expansions += piece.length / BYTES_AN_EXPANSION;
    int start = writer->text.count;
    VEC_RESERVE(writer->text, start + piece.length);
    memcpy(writer->text.items + start, piece.start, (size_t)piece.length);
    writer->text.count += piece.length;
    InkSpan *last = writer->spans.count ? &writer->spans.items[writer->spans.count - 1] : NULL;
    if (last && last->end == start && last->colour == colour)
        last->end = writer->text.count;
    else if (colour)
        VEC_PUSH(writer->spans, (InkSpan){start, writer->text.count, colour});
}

static const char *english_of(const Message *message) {
    return message->plural ? message->plural : message->text;
}

// NULL if it has none of that name.
static const Message *argument_named(const Message *message, Span name) {
    int index = placeholder_index(english_of(message), name);
    return index >= 0 && index < message->arguments.count ? &message->arguments.items[index] : NULL;
}

// gettext counts only whole things. A fraction takes the form of 2, which suits English and Russian.
static unsigned count_of(const Message *message) {
    const Message *n = message->plural ? argument_named(message, span_of("n")) : NULL;
    if (!n)
        return 2;
    if (n->kind == MESSAGE_TENTHS)
        return n->low % 10 ? 2 : (unsigned)abs(n->low / 10);
    return (unsigned)llabs(n->high);
}

static const char *in_form(const Writer *writer, TextKey key, const char *form) {
    key.context = key.context ? text_format(writer->arena, "%s|%s", key.context, form) : form;
    return translator_find_in_catalogues(writer->translator, key);
}

// `form` is the grammatical form that the message around it asks for; it may be NULL.
static const char *wording_of(const Writer *writer, const Message *message, const char *form) {
    TextKey key = {message->context, message->text, message->plural, count_of(message)};
    const char *wording = form ? in_form(writer, key, form) : NULL;
    wording = wording ? wording : translator_find(writer->translator, key, writer->arena);
    return wording ? wording : key.n == 1 ? message->text : english_of(message);
}

// A form that names another argument stands for that argument's gender, and a case may follow it.
static const char *form_asked(const Writer *writer, const Message *message, Span form) {
    const char *colon = memchr(form.start, ':', (size_t)form.length);
    const Message *other = argument_named(message, colon ? span_between(form.start, colon) : form);
    if (!other)
        return span_copy(form, writer->arena);
    const char *gender =
        other->text ? in_form(writer, (TextKey){other->context, other->text}, "gender") : NULL;
    if (!colon)
        return gender;
    const char *in_case = span_copy(span_between(colon + 1, span_end(form)), writer->arena);
    return gender ? text_format(writer->arena, "%s_%s", gender, in_case) : in_case;
}

static void write_message(Writer *writer, const Message *message, Colour colour, const char *form);

static void write_argument(Writer *writer, const Message *message, Placeholder place, Colour colour) {
    const Message *argument = argument_named(message, place.name);
    int start = writer->text.count;
    if (!argument) {
        write_span(writer, place.whole, colour);
        return;
    }
    write_message(writer, argument, colour,
                  place.form.length ? form_asked(writer, message, place.form) : NULL);
    int length = writer->text.count - start;
    if (length && argument->kind != MESSAGE_VERBATIM && span_is(place.form, "capital"))
        letter_case_capitalise(writer->text.items + start, length);
    else if (length && argument->kind != MESSAGE_VERBATIM && span_is(place.form, "lower"))
        letter_case_lower(writer->text.items + start, length);
}

static void write_words(Writer *writer, const Message *message, const char *wording, Colour colour) {
    const char *at = wording;
    for (Placeholder place; placeholder_next(&at, &place); wording = at) {
        write_span(writer, span_between(wording, place.whole.start), colour);
        write_argument(writer, message, place, colour);
    }
    write_span(writer, span_of(at), colour);
}

static void write_data(Writer *writer, const Message *message, const char *wording, Colour colour) {
    for (const char *mark; message->arguments.count && (mark = strstr(wording, "$a")); wording = mark + 2) {
        write_span(writer, span_between(wording, mark), colour);
        write_message(writer, message->arguments.items, colour, NULL);
    }
    write_span(writer, span_of(wording), colour);
}

static void write_number(Writer *writer, const Message *number, Colour colour) {
    char text[32];
    if (number->kind == MESSAGE_TENTHS && number->low % 10) {
        snprintf(text, sizeof text, "%s%d", number->low < 0 ? "-" : "", abs(number->low / 10));
        Message decimal =
            MSG_C("decimal number", "{whole}.{tenths}", msg_verbatim(text), msg_int(abs(number->low % 10)));
        write_message(writer, &decimal, colour, NULL);
        return;
    }
    if (number->kind == MESSAGE_NUMBER && number->low != number->high)
        snprintf(text, sizeof text, "%d–%d", number->low, number->high);
    else if (number->kind == MESSAGE_SIGNED)
        snprintf(text, sizeof text, "%+d", number->low);
    else
        snprintf(text, sizeof text, "%d", number->kind == MESSAGE_TENTHS ? number->low / 10 : number->low);
    write_span(writer, span_of(text), colour);
}

// What a language puts between two items is what its pattern has between their placeholders.
static Span separator_of(const Writer *writer, const Message *list) {
    static const Message list_pattern = MSG_INIT_C("list", "{first}, {second}");
    static const Message sentences_pattern = MSG_INIT_C("two sentences", "{first} {second}");
    const char *at =
        wording_of(writer, list->kind == MESSAGE_LIST ? &list_pattern : &sentences_pattern, NULL);
    Placeholder first;
    Placeholder second;
    if (!placeholder_next(&at, &first) || !placeholder_next(&at, &second))
        return span_of(" ");
    return span_between(span_end(first.whole), second.whole.start);
}

static void write_list(Writer *writer, const Message *list, Colour colour, const char *form) {
    int start = writer->text.count;
    EACH (const Message, item, list->arguments) {
        if (message_is_empty(*item))
            continue;
        if (writer->text.count > start)
            write_span(writer, separator_of(writer, list), colour);
        write_message(writer, item, colour, form);
    }
}

static void write_message(Writer *writer, const Message *message, Colour colour, const char *form) {
    if (++writer->expansions > MOST_EXPANSIONS || message->kind == MESSAGE_NONE)
        return;
    colour = message->colour ? message->colour : colour;
    if (message->kind == MESSAGE_WORDS)
        write_words(writer, message, wording_of(writer, message, form), colour);
    else if (message->kind == MESSAGE_DATA)
        write_data(writer, message, wording_of(writer, message, form), colour);
    else if (message->kind == MESSAGE_VERBATIM)
        write_span(writer, span_of(message->text), colour);
    else if (message->kind == MESSAGE_LIST || message->kind == MESSAGE_SENTENCES)
        write_list(writer, message, colour, form);
    else
        write_number(writer, message, colour);
}

RichText rich_text(const Translator *translator, Message message, Arena *arena) {
    Writer writer = {translator, arena};
    write_message(&writer, &message, 0, NULL);
    RichText result = {
        writer.text.count ? arena_copy_text(arena, writer.text.items, (size_t)writer.text.count) : ""};
    if (writer.spans.count) {
        size_t size = (size_t)writer.spans.count * sizeof(InkSpan);
        result.spans.items = memcpy(arena_alloc(arena, size), writer.spans.items, size);
        result.spans.count = writer.spans.count;
    }
    VEC_FREE(writer.text);
    VEC_FREE(writer.spans);
    return result;
}
// NOLINTEND(misc-no-recursion)
