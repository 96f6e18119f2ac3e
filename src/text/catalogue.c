#include "text/catalogue.h"

#include "base/geometry.h"
#include "text/placeholder.h"
#include "text/plural.h"

#include <string.h>

// A plural rule is tried on every count up to this.
enum { COUNTS_CHECKED = 200 };

// The parts of an entry, in the order that they come. PART_FORM + i is msgstr[i].
enum {
    PART_NONE,
    PART_CONTEXT,
    PART_ENGLISH,
    PART_PLURAL,
    PART_FORM,
    PART_COUNT = PART_FORM + MOST_PLURAL_FORMS
};

// The entry being read.
typedef struct {
    const char *texts[PART_COUNT];
    Place places[PART_COUNT];
    int part; // the latest, whose text is still in the reader's buffer
    bool is_fuzzy, is_faulty;
} Draft;

typedef struct {
    Catalogue catalogue;
    Diagnostics *diagnostics;
    Place place; // of the line's start
    Span line;
    const char *invalid; // the file's first byte that is not UTF-8, or NULL
    Draft draft;
    VEC(char) buffer;
} Reader;

__attribute__((format(printf, 3, 4))) static void fail(Reader *reader, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!reader->draft.is_faulty) // one mistake causes others
        diagnostics_add_list(reader->diagnostics, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
    reader->draft.is_faulty = true;
}

static Place place_at(const Reader *reader, const char *at) {
    Place place = reader->place;
    place.column += span_characters(span_between(reader->line.start, at));
    return place;
}

static void read_plural_forms(Reader *reader, const char *header) {
    const char *field = strstr(header, "Plural-Forms:");
    if (!field || strstr(field, "nplurals=INTEGER")) // as a template has it
        return;
    Span rest = span_between(field + strlen("Plural-Forms:"), field + strcspn(field, "\n"));
    uint64_t count = 0;
    const char *rule = "";
    for (Span piece, key, value; span_next_piece(&rest, ";", &piece);) {
        if (!span_cut(piece, '=', &key, &value))
            continue;
        if (span_is(key, "plural"))
            rule = span_copy(value, &reader->catalogue.arena);
        else if (span_is(key, "nplurals") && !span_to_unsigned(value, 10, &count))
            count = 0;
    }
    Place place = reader->draft.places[PART_FORM];
    if (count < 1 || count > MOST_PLURAL_FORMS || plural_form(rule, 1) < 0)
        fail(reader, place,
             "Plural-Forms must read like 'nplurals=2; plural=(n != 1);', with at most %d forms",
             MOST_PLURAL_FORMS);
    for (unsigned n = 0; n <= COUNTS_CHECKED && !reader->draft.is_faulty; n++)
        if ((uint64_t)plural_form(rule, n) >= count)
            fail(reader, place, "for n = %u, the rule in Plural-Forms picks a form beyond nplurals", n);
    reader->catalogue.plural_rule = rule;
    reader->catalogue.form_count = reader->draft.is_faulty ? 0 : (int)count;
}

static void check_arguments(Reader *reader, const char *english, int part) {
    const char *at = reader->draft.texts[part];
    for (Placeholder each; !reader->draft.is_faulty && placeholder_next(&at, &each);)
        if (placeholder_index(english, each.name) < 0)
            fail(reader, reader->draft.places[part], "the English has no {%.*s}", SPAN_SHOWN(each.name));
}

static void add_entry(Reader *reader) {
    const Draft *draft = &reader->draft;
    Catalogue *catalogue = &reader->catalogue;
    CatalogueEntry entry = {draft->texts[PART_CONTEXT] ? draft->texts[PART_CONTEXT] : "",
                            draft->texts[PART_ENGLISH], draft->texts[PART_PLURAL],
                            .line = draft->places[PART_ENGLISH].line};
    int count = draft->is_fuzzy ? 0 : draft->part - PART_FORM + 1;
    const char **forms = arena_alloc(&catalogue->arena, (size_t)(count + 1) * sizeof *forms);
    for (int i = 0; i < count; i++) {
        forms[i] = draft->texts[PART_FORM + i];
        check_arguments(reader, entry.plural ? entry.plural : entry.english, PART_FORM + i);
    }
    if (entry.plural && count && *forms[0] && catalogue->form_count && count != catalogue->form_count)
        fail(reader, draft->places[PART_FORM],
             "this has %d plural forms, but the header's Plural-Forms asks for %d", count,
             catalogue->form_count);
    entry.forms.items = forms;
    entry.forms.count = draft->is_faulty ? 0 : count;
    VEC_PUSH(catalogue->entries, entry);
}

static void end_part(Reader *reader) {
    Draft *draft = &reader->draft;
    if (draft->part && reader->buffer.count > LONGEST_CATALOGUE_TEXT)
        fail(reader, draft->places[draft->part], "a text may be at most 16 KiB");
    Span text = {reader->buffer.count ? reader->buffer.items : "", reader->buffer.count};
    if (draft->part)
        draft->texts[draft->part] = span_copy(text, &reader->catalogue.arena);
    if (draft->part && span_find_control(text))
        fail(reader, draft->places[draft->part], "this text has a control character, or is not UTF-8");
    reader->buffer.count = 0;
}

static void end_entry(Reader *reader) {
    const Draft *draft = &reader->draft;
    end_part(reader);
    if (draft->part && draft->part < PART_FORM)
        fail(reader, draft->places[draft->part], "this entry has no msgstr");
    else if (draft->part && !*draft->texts[PART_ENGLISH] && !draft->texts[PART_CONTEXT])
        read_plural_forms(reader, draft->texts[PART_FORM]);
    else if (draft->part)
        add_entry(reader);
    reader->draft = (Draft){0};
}

static const char *find_or_end(const char *start, const char *end, char wanted) {
    const char *found = memchr(start, wanted, (size_t)(end - start));
    return found ? found : end;
}

// Adds what comes before the next quote or backslash to the part being read, and returns where that is.
static const char *take_plain(Reader *reader, const char *start, const char *end) {
    enum { STRETCH = 256 }; // or each backslash of a long line would search all the rest for its quote
    const char *at = start;
    for (const char *limit = at; at == limit && at < end;) {
        limit += int_min(STRETCH, (int)(end - at));
        at = find_or_end(at, find_or_end(at, limit, '"'), '\\');
    }
    VEC_RESERVE(reader->buffer, reader->buffer.count + (int)(at - start));
    memcpy(reader->buffer.items + reader->buffer.count, start, (size_t)(at - start));
    reader->buffer.count += (int)(at - start);
    return at;
}

// Adds one or more quoted strings to the part being read.
static void read_strings(Reader *reader, Span rest) {
    static const char ESCAPES[] = "ntr\\\"'";
    static const char MEANINGS[] = "\n\t\r\\\"'";
    do {
        if (!span_take_prefix(&rest, "\"")) {
            fail(reader, place_at(reader, rest.start), "expected a text in double quotes");
            return;
        }
        const char *at = rest.start;
        for (; (at = take_plain(reader, at, span_end(rest))) < span_end(rest) && *at != '"'; at++) {
            const char *escape = at + 1 < span_end(rest) ? strchr(ESCAPES, at[1]) : NULL;
            if (!escape && !reader->draft.is_faulty)
                fail(reader, place_at(reader, at), "unknown escape; write a backslash as \\\\");
            VEC_PUSH(reader->buffer, *(escape ? &MEANINGS[escape - ESCAPES] : at));
            at += escape != NULL;
        }
        if (at == span_end(rest)) {
            fail(reader, place_at(reader, rest.start - 1), "this text has no closing quote");
            return;
        }
        rest = span_trim(span_between(at + 1, span_end(rest)));
    } while (rest.length);
}

// PART_NONE if the word is no keyword. `*is_indexed` tells msgstr[0] from msgstr.
static int part_named(Span word, bool *is_indexed) {
    static const char *const ENDINGS[] = {"ctxt", "id", "id_plural", "str", NULL};
    if (!span_take_prefix(&word, "msg"))
        return PART_NONE;
    int part = span_index(word, ENDINGS) + 1;
    uint64_t index = 0;
    *is_indexed = !part && span_take_prefix(&word, "str[") && span_take_suffix(&word, "]") &&
                  span_to_unsigned(word, 10, &index) && index < MOST_PLURAL_FORMS;
    return *is_indexed ? PART_FORM + (int)index : part;
}

static bool may_follow(const Draft *draft, int part, bool is_indexed) {
    if (part <= PART_ENGLISH)
        return true;
    if (part == PART_FORM && !is_indexed)
        return draft->part == PART_ENGLISH;
    return draft->part == part - 1 && (part == PART_PLURAL || draft->places[PART_PLURAL].line);
}

static void read_keyword(Reader *reader, Span line) {
    Span word = {line.start, 0};
    while (word.length < line.length && !char_is_space(line.start[word.length]) &&
           line.start[word.length] != '"')
        word.length++;
    bool is_indexed = false;
    int part = part_named(word, &is_indexed);
    Draft *draft = &reader->draft;
    Place place = place_at(reader, line.start);
    if (part && part <= PART_ENGLISH && draft->part >= part)
        end_entry(reader);
    if (!part) {
        fail(reader, place, "expected msgctxt, msgid, msgid_plural or msgstr, not '%.*s'", SPAN_SHOWN(word));
    } else if (!may_follow(draft, part, is_indexed)) {
        fail(reader, place,
             "%.*s is out of place: write msgid and msgstr, or msgid, msgid_plural, msgstr[0], msgstr[1] and "
             "so on",
             SPAN_SHOWN(word));
    } else {
        end_part(reader);
        draft->part = part;
        draft->places[part] = place;
        read_strings(reader, span_trim(span_between(span_end(word), span_end(line))));
    }
}

static void read_comment(Reader *reader, Span line) {
    // The flags before an obsolete entry are its own.
    if (reader->draft.part >= PART_FORM || span_take_prefix(&line, "#~"))
        end_entry(reader);
    if (span_take_prefix(&line, "#,"))
        for (Span flag; span_next_piece(&line, ",", &flag);)
            reader->draft.is_fuzzy |= span_is(flag, "fuzzy");
}

// False if the file is not UTF-8, which makes the rest not worth reading.
static bool read_line(Reader *reader) {
    Span line = span_trim(reader->line);
    const char *invalid = reader->invalid && reader->invalid < span_end(line) ? reader->invalid : NULL;
    if (invalid)
        fail(reader, place_at(reader, invalid), "the encoding is not UTF-8: save the file as UTF-8");
    if (invalid || !line.length)
        return !invalid;
    if (*line.start == '#')
        read_comment(reader, line);
    else if (*line.start != '"')
        read_keyword(reader, line);
    else if (reader->draft.part)
        read_strings(reader, line);
    else
        fail(reader, place_at(reader, line.start), "this text needs msgid or msgstr before it");
    return true;
}

static int compare_keys(const void *left, const void *right) {
    const CatalogueEntry *one = left;
    const CatalogueEntry *other = right;
    int order = strcmp(one->english, other->english);
    return order ? order : strcmp(one->context, other->context);
}

static int compare_entries(const void *left, const void *right) {
    int order = compare_keys(left, right);
    return order ? order : ((const CatalogueEntry *)left)->line - ((const CatalogueEntry *)right)->line;
}

static void sort_entries(Reader *reader) {
    CatalogueEntry *entries = reader->catalogue.entries.items;
    int count = reader->catalogue.entries.count;
    if (count)
        qsort(entries, (size_t)count, sizeof *entries, compare_entries);
    for (int i = 1; i < count; i++)
        if (compare_keys(&entries[i - 1], &entries[i]) == 0)
            diagnostics_add(reader->diagnostics, SEVERITY_ERROR,
                            (Place){reader->place.file, entries[i].line, 1},
                            "this msgid is already on line %d", entries[i - 1].line);
}

Catalogue catalogue_read(const char *file, Span bytes, Diagnostics *diagnostics) {
    Reader reader = {{.plural_rule = "n != 1", .form_count = 2}, diagnostics, {file, 1, 1}};
    span_take_prefix(&bytes, "\xef\xbb\xbf");
    reader.invalid = span_find_invalid_utf8(bytes);
    const char *feed = NULL; // the next line feed
    for (const char *at = bytes.start; at < span_end(bytes); reader.place.line++) {
        feed = feed && feed >= at ? feed : find_or_end(at, span_end(bytes), '\n');
        const char *end = find_or_end(at, feed, '\r');
        reader.line = span_between(at, end);
        if (!read_line(&reader))
            break;
        Span rest = span_between(end, span_end(bytes));
        span_take_prefix(&rest, "\r");
        span_take_prefix(&rest, "\n");
        at = rest.start;
    }
    end_entry(&reader);
    sort_entries(&reader);
    VEC_FREE(reader.buffer);
    diagnostics_quote(diagnostics, file, bytes);
    return reader.catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    arena_free(&catalogue->arena);
    VEC_FREE(catalogue->entries);
}

const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *context, const char *english) {
    CatalogueEntry key = {context ? context : "", english};
    size_t count = (size_t)catalogue->entries.count;
    return count ? bsearch(&key, catalogue->entries.items, count, sizeof key, compare_keys) : NULL;
}

const char *catalogue_form(const Catalogue *catalogue, const CatalogueEntry *entry, unsigned n) {
    int form = entry->plural ? plural_form(catalogue->plural_rule, n) : 0;
    return form >= 0 && form < entry->forms.count && *entry->forms.items[form] ? entry->forms.items[form]
                                                                               : NULL;
}
