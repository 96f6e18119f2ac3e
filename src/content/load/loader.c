
#include "content/load/loader.h"

#include <string.h>

static bool is_of_interest(const Loader *loader, Place place) {
    return !loader->draft_file || place.file == loader->draft_file;
}

void loader_error(Loader *loader, Place place, const char *format, ...) {
    if (!is_of_interest(loader, place))
        return;
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(loader->diagnostics, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void loader_warn(Loader *loader, Place place, const char *format, ...) {
    if (!is_of_interest(loader, place))
        return;
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(loader->diagnostics, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

static bool is_within(Span text, Span value) {
    return (uintptr_t)text.start - (uintptr_t)value.start <= (uintptr_t)value.length;
}

Place loader_place(const Loader *loader, Span text) {
    Place place = loader->entry->value_place;
    Span value = loader->entry->value;
    if (is_within(text, value))
        place.column += span_characters(span_between(value.start, text.start));
    return place;
}

void loader_tell_listener(const Loader *loader, Span word, Lookup lookup) {
    if (!lookup.place.file && !(loader->entry && is_within(word, loader->entry->value)))
        return;
    lookup.place = lookup.place.file ? lookup.place : loader_place(loader, word);
    lookup.word = word;
    if (is_of_interest(loader, lookup.place))
        loader->listener->hear(loader->listener->context, loader, &lookup);
}

Place loader_base_place(Loader *loader) {
    return (Place){text_format(loader->arena, "%s/data", loader->store->sources.items[0]), 1, 1};
}

void loader_unknown(Loader *loader, Place place, const char *what, Suggestion suggestion) {
    if (!suggestion.word.length)
        loader_error(loader, place, "the %s is missing", what);
    else if (suggestion.best)
        loader_error(loader, place, "unknown %s '%.*s'; did you mean '%s'?", what,
                     SPAN_SHOWN(suggestion.word), suggestion.best);
    else
        loader_error(loader, place, "unknown %s '%.*s'", what, SPAN_SHOWN(suggestion.word));
}

void loader_unknown_in(Loader *loader, Place place, const char *what, Span word, const NameMap *valid) {
    Suggestion suggestion = {word};
    if (loader->diagnostics->problems.count < MAX_PROBLEMS)
        name_map_suggest(valid, &suggestion);
    loader_unknown(loader, place, what, suggestion);
}

bool loader_check_id(Loader *loader, Place place, Span id) {
    bool valid = id.length > 0 && id.length <= MAX_ID_LENGTH;
    for (int i = 0; valid && i < id.length; i++)
        valid = char_is_word(id.start[i]) || id.start[i] == '-';
    if (!valid)
        loader_error(loader, place, "'%.*s' cannot be an id: use 1 to %d letters, digits, '_' and '-'",
                     SPAN_SHOWN(id), MAX_ID_LENGTH);
    return valid;
}

void *loader_def(const Loader *loader, DefKind kind, DefRef ref) {
    return (char *)loader->content->tables[kind].items + (size_t)ref * loader_kind(loader, kind)->schema.size;
}

void *loader_writable(const void *items) {
    union {
        const void *shown;
        void *owned;
    } pointer = {items};
    return pointer.owned;
}

const Record *loader_record(const Loader *loader, DefKind kind, DefRef ref) {
    return &loader->store->kinds[kind].records.items[ref - 1];
}
