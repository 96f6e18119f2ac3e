#include "content/study/cursor.h"

#include "content/mods/sources.h"
#include "content/study/draft.h"
#include "content/study/passage.h"
#include "content/study/referent.h"

#include <string.h>

// Put in at the cursor, so that there is a word to look up even before its first letter. It is a valid id,
// key and name in a formula.
static const char MARKER[] = "qzcursorqz";

// The cursor's record, and those that were edited since the Study, whose ids it may use.
static Span text_to_draft(const Study *study, Cursor cursor, Arena *arena) {
    Edit edit = passage_edited(study_text(study, cursor.now.file), cursor.now);
    return passage_keep(cursor.now.text, edit.now, passage_around(cursor.now, cursor.line), arena);
}

typedef struct {
    Cursor cursor;
    Arena *arena;
    Explanation best, candidate;
} Explaining;

static bool wants_any(void *context, const char *word) {
    (void)context, (void)word;
    return true;
}

// A word's own meaning is better than the value that it is a part of, and the shorter value than the longer.
// If the loader seeks a word in several places, the first that has it counts.
static void take_explanation(void *context, const Meaning *meaning) {
    Explaining *explaining = context;
    const Explanation *best = &explaining->best;
    bool is_nearer = meaning->among != AMONG_VALUES || explaining->candidate.length <= best->length;
    if (best->meaning.word && !(best->meaning.among == AMONG_VALUES && is_nearer))
        return;
    explaining->best = explaining->candidate;
    explaining->best.meaning = *meaning;
}

static void hear_word(void *context, const Loader *loader, const Lookup *lookup) {
    Explaining *explaining = context;
    int length = span_characters(lookup->word);
    int offset = explaining->cursor.column - lookup->place.column;
    if (lookup->place.line != explaining->cursor.line || offset < 0 || offset > length)
        return;
    explaining->candidate =
        (Explanation){.referent = referent_of(loader, lookup), lookup->place.column, length};
    meaning_search(
        loader, lookup,
        &(MeaningSearch){lookup->word, true, explaining->arena, wants_any, take_explanation, explaining});
}

Explanation cursor_explain(Study *study, Cursor cursor, Arena *arena) {
    Explaining explaining = {cursor, arena};
    draft_read(study, (DataText){cursor.now.file, text_to_draft(study, cursor, arena)},
               &(DraftRequest){DRAFT_LINES, &(LookupListener){hear_word, &explaining}});
    return explaining.best;
}

typedef struct {
    Cursor cursor;
    Arena *arena;
    Completions offers;
    NameMap offered;
    const char *supplied; // after the marker, in this attempt
    const char *ahead;    // the text after the cursor's word
    int column;
    const char *prefix; // that words must have, in this pass
    bool was_heard;
} Completing;

static bool wants_offer(void *context, const char *word) {
    Completing *completing = context;
    Span rest = span_of(word);
    if (!span_take_prefix(&rest, completing->prefix) || strstr(word, MARKER) ||
        name_map_get(&completing->offered, span_of(word)))
        return false;
    completing->offers.has_more |= completing->offers.list.count >= MOST_COMPLETIONS;
    return !completing->offers.has_more;
}

static void take_offer(void *context, const Meaning *meaning) {
    Completing *completing = context;
    Completion offer = {*meaning, completing->column};
    if (meaning->among == AMONG_KEYS && *completing->supplied == '=')
        offer.meaning.sequel = "=";
    if (*offer.meaning.sequel == *completing->ahead)
        offer.meaning.sequel = "";
    name_map_set(&completing->offered, meaning->word, 1);
    VEC_PUSH(completing->offers.list, offer);
}

static void hear_marker(void *context, const Loader *loader, const Lookup *lookup) {
    Completing *completing = context;
    int typed = completing->cursor.column - lookup->place.column;
    if (lookup->place.line != completing->cursor.line || typed < 0)
        return;
    Span rest = span_skip(lookup->word, typed);
    MeaningSearch search = {span_between(lookup->word.start, rest.start),
                            false,
                            completing->arena,
                            wants_offer,
                            take_offer,
                            completing};
    if (!span_take_prefix(&rest, MARKER))
        return;
    completing->was_heard = true;
    completing->column = lookup->place.column;
    // Words that start as typed come first, so that looser matches never crowd them out.
    completing->prefix = span_copy(search.typed, completing->arena);
    meaning_search(loader, lookup, &search);
    completing->prefix = "";
    if (search.typed.length)
        meaning_search(loader, lookup, &search);
}

static void attempt(Study *study, Completing *completing, Span before, const char *supplied,
                    const char *after) {
    completing->supplied = supplied;
    const char *text =
        text_format(completing->arena, "%.*s%s%s%s", before.length, before.start, MARKER, supplied, after);
    draft_read(study, (DataText){completing->cursor.now.file, span_of(text)},
               &(DraftRequest){DRAFT_LINES, &(LookupListener){hear_marker, completing}});
}

// What would end the JSON if it stopped within the string that is open after `before`. NULL if none is.
static const char *json_ending(Span before, Arena *arena) {
    char *closers = arena_alloc(arena, (size_t)before.length + 1);
    char *innermost = closers + before.length;
    char last = '\0'; // outside strings
    bool in_string = false;
    for (const char *at = before.start; at < span_end(before); at++) {
        if (*at == '"' || in_string) {
            in_string ^= *at == '"';
            at += *at == '\\';
        } else if (*at == '{' || *at == '[') {
            *--innermost = *at == '{' ? '}' : ']';
            last = *at;
        } else if (!char_is_space(*at)) {
            innermost += (*at == '}' || *at == ']') && *innermost;
            last = *at;
        }
    }
    return in_string ? text_format(arena, "\"%s%s", *innermost == '}' && last != ':' ? ":0" : "", innermost)
                     : NULL;
}

// A half-typed line may lack the `=` after its key or option, or the `)` after an argument.
Completions cursor_complete(Study *study, Cursor cursor, Arena *arena) {
    static const char *const SUPPLIED[] = {"", "=", ")"};
    Span text = text_to_draft(study, cursor, arena);
    const char *at = passage_find(text, cursor.line, cursor.column);
    Span before = span_between(text.start, at);
    Completing completing = {cursor, arena, .ahead = at};
    while (char_is_word(*completing.ahead))
        completing.ahead++;
    for (int i = 0; i < COUNT_OF(SUPPLIED); i++)
        attempt(study, &completing, before, SUPPLIED[i], at);
    const char *ending =
        !completing.was_heard && source_is_plot(cursor.now.file) ? json_ending(before, arena) : NULL;
    for (int i = 0; ending && i < COUNT_OF(SUPPLIED); i++)
        attempt(study, &completing, before, SUPPLIED[i], ending);
    name_map_free(&completing.offered);
    return completing.offers;
}
