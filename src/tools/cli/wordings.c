#include "tools/cli/wordings.h"

#include "content/describe.h"
#include "content/wordings.h"
#include "text/rewordings.h"
#include "text/template.h"

#include <string.h>

enum { LONGEST_FORMAT = 512 };

static void add(Wordings *wordings, Span english) {
    english = span_trim(english);
    if (!english.length || name_map_get(&wordings->known, english))
        return;
    VEC_PUSH(wordings->list, (Wording){span_copy(english, &wordings->arena), ""});
    name_map_set(&wordings->known, wordings->list.items[wordings->list.count - 1].english, 1);
}

// Leaves out what is plainly an id, a file's name or the letter on a key.
static bool is_for_players(Span text) {
    bool has_letter = false;
    for (int i = 0; i < text.length; i++) {
        if (text.start[i] == '_' ||
            (text.start[i] == '.' && i + 1 < text.length && char_is_letter(text.start[i + 1])))
            return false;
        has_letter |= char_is_letter(text.start[i]);
    }
    return has_letter && !(text.length == 1 && *text.start != char_lower(*text.start));
}

// A stretch of a format, on its way to being a pattern.
typedef struct {
    char text[LONGEST_FORMAT + 5];
    int length;
    int worded; // the length up to the end of its last word, number or full stop
    int placeholders;
} Draft;

static void finish(Wordings *wordings, Draft *draft) {
    if (is_for_players((Span){draft->text, draft->worded}))
        add(wordings, (Span){draft->text, draft->worded});
    *draft = (Draft){0};
}

static void add_character(Draft *draft, char c) {
    if (!draft->length && !char_is_word(c) && c != '\'' && !(c & 0x80))
        return;
    draft->text[draft->length++] = c;
    bool follows_word = draft->worded == draft->length - 1;
    if (char_is_word(c) || (follows_word && !strchr(" ,;:(", c)))
        draft->worded = draft->length;
}

// Words that come in from elsewhere are translated where they are written, so at either end of a pattern they
// need no placeholder, and where they join onto a word they part it in two.
static void add_gap(Wordings *wordings, Draft *draft, bool is_number) {
    bool is_joined = draft->length &&
                     (char_is_word(draft->text[draft->length - 1]) || draft->text[draft->length - 1] == '}');
    if (is_joined || draft->placeholders == MOST_PLACEHOLDERS)
        finish(wordings, draft);
    if (!is_number && !draft->length)
        return;
    draft->length +=
        snprintf(draft->text + draft->length, 5, "{%s%d}", is_number ? "#" : "", ++draft->placeholders);
    if (is_number)
        draft->worded = draft->length;
}

// The $s of a wording, or the %s of "%d cell%s".
static bool is_plural_mark(const Draft *draft, const char *at) {
    bool ends_counted_word = draft->placeholders && char_is_letter(draft->text[draft->length - 1]);
    return at[1] == 's' && (*at == '$' || (*at == '%' && ends_counted_word));
}

// A printf format, or a wording of tooltip_effects.c.
static void add_from_program(Wordings *wordings, const char *format, bool plural) {
    Draft draft = {0};
    for (const char *at = format; *at && draft.length < LONGEST_FORMAT; at++) {
        if (*at == '\n') {
            finish(wordings, &draft);
        } else if (is_plural_mark(&draft, at)) {
            if (*++at && plural)
                add_character(&draft, 's');
        } else if (*at == '$' && at[1]) {
            add_gap(wordings, &draft, *++at == 'a' && !draft.length);
        } else if (*at == '%' && at[1] != '%') {
            at += strspn(at + 1, "+-0123456789.*lz");
            at += at[1] != '\0'; // it is missing where a macro gives it
            add_gap(wordings, &draft, *at != 's');
        } else {
            at += *at == '%';
            add_character(&draft, *at);
        }
    }
    finish(wordings, &draft);
}

static void add_both_numbers(Wordings *wordings, const char *format) {
    add_from_program(wordings, format, false);
    add_from_program(wordings, format, true);
}

static void add_from_data(void *context, DefKind kind, const DefHead *record, const char *text) {
    (void)kind;
    (void)record;
    Wordings *wordings = context;
    Span rest = span_of(text);
    for (Span line; span_cut(rest, '\n', &line, &rest);)
        add(wordings, line);
    if (strchr(text, ' ') || is_for_players(rest))
        add(wordings, rest);
}

// A record needs words of its own, so a message that only arranges others cannot have one.
static void add_message(Wordings *wordings, const char *english) {
    if (english && is_for_players(span_of(rewordings_key(english, &wordings->arena))) &&
        !strchr(english, '\n'))
        add(wordings, span_of(english));
}

static void add_messages(Wordings *wordings) {
    Catalogue program = template_of_program();
    EACH (const CatalogueEntry, entry, program.entries) {
        add_message(wordings, entry->english);
        add_message(wordings, entry->plural);
    }
    catalogue_free(&program);
}

void wordings_gather(Wordings *wordings, const Content *content) {
    for (DefRef ref = 1; ref <= content_count(content, KIND_TEXT); ref++) {
        const TextDef *def = content_text(content, ref);
        VEC_PUSH(wordings->list, (Wording){def->english, def->text});
        name_map_set(&wordings->known, def->english, 1);
    }
    add_messages(wordings);
    add(wordings, span_of("your")); // the log makes it of "you" and "r"
    for (const char *const *format = PROGRAM_WORDINGS; *format; format++)
        if (!strchr(*format, '{'))
            add_both_numbers(wordings, *format);
    content_each_wording(content, add_from_data, wordings);
}

void wordings_free(Wordings *wordings) {
    arena_free(&wordings->arena);
    VEC_FREE(wordings->list);
    name_map_free(&wordings->known);
}
